// Package compat has only tests. They check that scripts written for an earlier release still work:
// its commands, flags, exit statuses and JSON output. Each release has a folder in testdata.
package compat
