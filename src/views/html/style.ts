/** report.css and what it imports, which the build puts here. */
declare const REPORT_STYLE: string;

export const STYLE: string = REPORT_STYLE;
