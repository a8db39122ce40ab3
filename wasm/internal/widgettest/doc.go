// Package widgettest holds the tests that use every widget as a user would,
// through its session, without a browser.
package widgettest
