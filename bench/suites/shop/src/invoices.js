import { formatCents } from "./money.js";

export function nextInvoiceNumber(books, year) {
  books.lastNumber[year] = (books.lastNumber[year] ?? 0) + 1;
  return `${year}-${String(books.lastNumber[year]).padStart(5, "0")}`;
}

export function issueInvoice(books, order, date = new Date()) {
  return {
    number: nextInvoiceNumber(books, date.getUTCFullYear()),
    total: formatCents(order.cents),
  };
}
