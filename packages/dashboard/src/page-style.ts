export const PAGE_STYLE = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --line: #e2e5ea; --wash: #eef0f4;
  --text: #1a1f29; --muted: #5a6474; --accent: #2b59c3; --good: #13744f; --bad: #b3372c;
  --series-0: #3f6fd8; --series-1: #eba23a; --series-2: #2fa98c;
  --series-3: #d9647a; --series-4: #8f73d6; --series-5: #98a2b3;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f1218; --card: #181c25; --line: #2a303c; --wash: #232935;
    --text: #e7eaf0; --muted: #9ba5b5; --accent: #8fb0ff; --good: #5fd0a5; --bad: #ff9084;
    --series-0: #5f8bee; --series-4: #a68df0; --series-5: #737e91;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
:focus-visible, .choice label:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px; }
body { margin: 0 auto; padding: 28px 20px 40px; max-width: 1130px; background: var(--page); color: var(--text);
  font: 14px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
h1, h2, h3, p, ul, dl, dd { margin: 0; padding: 0; list-style: none; }
h1 { font-size: 22px; letter-spacing: -0.02em; }
h2 { font-size: 16px; }
h3 { font-size: 14px; font-weight: 500; }
a { color: var(--accent); }
small { display: block; font-size: 12px; }
small, dt, summary, footer, thead, [role=status], .lead, .note, .link, .plot, .past h3 { color: var(--muted); }
header, nav, .toolbar, .legend { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 20px; }
header, .toolbar { justify-content: space-between; }
nav a { color: var(--muted); text-decoration: none; }
nav a:hover { color: var(--text); }
footer { font-size: 12px; text-align: center; }

main { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 16px; margin: 20px 0; }
main > :not(#misses, #trial) { grid-column: 1 / -1; }
section, .tiles > div { background: var(--card); border: 1px solid var(--line); border-radius: 10px; padding: 18px 22px; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(160px, 1fr)); gap: 16px; }
.tiles b { font-size: 26px; font-weight: 600; letter-spacing: -0.02em; }
.lead, .toolbar { margin-bottom: 14px; }
.note { font-size: 12px; margin-top: 8px; }
.verdict { font-weight: 600; margin-bottom: 10px; }
.empty { padding: 28px 20px; border: 1px dashed var(--line); border-radius: 8px; color: var(--muted); text-align: center; }
.empty code { display: table; margin: 10px auto 0; padding: 4px 10px; border-radius: 6px; background: var(--wash); color: var(--text); }

.scroll { overflow-x: auto; }
svg.plot { display: block; width: 100%; min-width: 420px; max-width: 560px; font-size: 12px; overflow: visible; }
#spend svg.plot { min-width: 720px; max-width: none; }
.legend { margin: 6px 0; font-size: 13px; }
.legend li { display: flex; align-items: center; gap: 6px; }
.legend li:last-child { margin-left: auto; }
.legend i { flex: none; width: 10px; height: 10px; border-radius: 3px; }
.choice { display: flex; padding: 3px; border-radius: 8px; background: var(--wash); }
.choice label { position: relative; padding: 4px 12px; border-radius: 6px; color: var(--muted); cursor: pointer; }
.choice label:has(:checked) { background: var(--card); color: var(--text); box-shadow: 0 0 0 1px var(--line); }
.choice input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
[type=search], button { padding: 7px 12px; border: 1px solid var(--line); border-radius: 8px; background: var(--page); color: inherit; font: inherit; }
[type=search] { width: min(360px, 100%); }
button { margin-top: 12px; cursor: pointer; }
summary { width: fit-content; font-size: 12px; cursor: pointer; }

table { width: 100%; min-width: 680px; border-collapse: collapse; }
th, td { padding: 9px 16px 9px 0; border-bottom: 1px solid var(--line); font-weight: 400; text-align: left; vertical-align: top; }
thead { font-size: 12px; }
.figures tr > :not(:first-child), .receipts tr > :nth-child(n + 4) { padding: 9px 0 9px 16px; text-align: right; white-space: nowrap; }
.receipts td:first-child, .figures tbody th { white-space: nowrap; }
.receipts td div + div { margin-top: 6px; }
.tag { display: inline-block; padding: 1px 8px; border-radius: 10px; background: var(--wash); font-size: 12px; white-space: nowrap; }
.good { color: var(--good); }
.bad { color: var(--bad); }
.memories li { display: grid; grid-template-columns: 104px minmax(0, 1fr); place-items: start; padding: 10px 0; border-top: 1px solid var(--line); }
.memories details p { white-space: pre-wrap; }
.link { font-size: 13px; }

@media (max-width: 900px) { main { grid-template-columns: minmax(0, 1fr); } }
@media (max-width: 520px) { .memories li { grid-template-columns: minmax(0, 1fr); gap: 4px; } }
`;
