export { incidentFiles, loadIncident, parseIncident, type Incident } from "./incident.ts";
export { diagnosisFaults, redactionFaults } from "./judge.ts";
export { serveIncident } from "./server.ts";
