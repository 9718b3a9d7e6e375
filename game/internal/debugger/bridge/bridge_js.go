package bridge

import (
	"context"
	"slices"
	"sync"
	"syscall/js"
	"time"

	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/game/internal/debugger"
)

const (
	maxPages            = 4
	maxQueuedMessages   = 16 // a page's messages that may wait; it has only a few unanswered at a time
	closedCheckInterval = time.Second
)

type bridge struct {
	debugger *debugger.Debugger
	origin   js.Value

	mu    sync.Mutex
	pages []*page
}

// page is a window that shows the debugger.
type page struct {
	window     js.Value
	port       js.Value
	messages   chan string
	disconnect context.CancelFunc
}

// Listen answers the debugger's page in any frame or window of the game's own origin.
//
// A page posts "btdebug", or "rimefall-debugger" as it once did, with a MessagePort to the
// game's window. From then on
// both send JSON texts over the port, starting with the game's "ready".
func Listen(d *debugger.Debugger) {
	window := js.Global()
	b := &bridge{debugger: d, origin: window.Get("origin")}
	window.Call("addEventListener", "message", js.FuncOf(func(_ js.Value, args []js.Value) any {
		event := args[0]
		sameOrigin := event.Get("origin").Equal(b.origin)
		data := event.Get("data")
		isGreeting := data.Equal(js.ValueOf("btdebug")) || data.Equal(js.ValueOf("rimefall-debugger"))
		if sameOrigin && isGreeting && event.Get("ports").Length() == 1 {
			b.addPage(event.Get("source"), event.Get("ports").Index(0))
		}
		return nil
	}))
}

// addPage starts to serve a page, in place of any that the same window showed before.
func (b *bridge) addPage(window, port js.Value) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if i := slices.IndexFunc(b.pages, func(p *page) bool { return p.window.Equal(window) }); i >= 0 {
		b.pages[i].disconnect()
	} else if len(b.pages) >= maxPages {
		return
	}
	ctx, disconnect := context.WithCancel(context.Background())
	p := &page{window, port, make(chan string, maxQueuedMessages), disconnect}
	b.pages = append(b.pages, p)
	go func() {
		p.serve(ctx, b.debugger.Open())
		b.mu.Lock()
		defer b.mu.Unlock()
		b.pages = slices.DeleteFunc(b.pages, func(other *page) bool { return other == p })
	}()
}

func (p *page) serve(ctx context.Context, session *btdebug.Session) {
	defer session.Close()
	receive := js.FuncOf(p.receive)
	defer receive.Release()
	p.port.Set("onmessage", receive)
	defer p.port.Call("close")
	defer p.port.Set("onmessage", nil)

	check := time.NewTicker(closedCheckInterval)
	defer check.Stop()
	p.port.Call("postMessage", "ready")
	for ctx.Err() == nil {
		select {
		case message := <-p.messages:
			p.port.Call("postMessage", string(session.Answer(ctx, []byte(message))))
		case <-check.C:
			if p.window.Get("closed").Truthy() {
				return
			}
		case <-ctx.Done():
		}
	}
}

// receive runs in the browser's event loop, so it only hands the message on.
// A page that says goodbye, or floods, is dropped.
func (p *page) receive(_ js.Value, args []js.Value) any {
	message := args[0].Get("data").String()
	if message == "bye" || len(message) > btdebug.MaxRequest {
		p.disconnect()
		return nil
	}
	select {
	case p.messages <- message:
	default:
		p.disconnect()
	}
	return nil
}
