// Package btdebug is a debugger for behavior trees, in a web page.
package btdebug
