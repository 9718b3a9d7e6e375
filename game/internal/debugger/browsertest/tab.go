//go:build !js

package browsertest

import "github.com/chromedp/chromedp"

// NewTab opens another tab of some size in the same browser, which shares its storage.
func (b *Browser) NewTab(width, height int64) *Browser {
	b.t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.t.Cleanup(closeTab)
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(width, height)); err != nil {
		b.t.Fatal(err)
	}
	return &Browser{b.t, ctx}
}
