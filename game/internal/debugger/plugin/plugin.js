// Rimefall's additions to the debugger's page.
export {};
