/** The gateway may complete a charge whose request timed out. It ignores a repeated key. */
export async function chargeCard(gateway, { card, cents, idempotencyKey }) {
  const response = await gateway.post("/charges", { card, cents }, { idempotencyKey });
  if (!response.approved) throw new Error(`Declined: ${response.reason}`);
  return response.chargeId;
}
