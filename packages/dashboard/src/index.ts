export type { DashboardData } from "./dashboard-data.js";
export { renderDashboard } from "./render-dashboard.js";
