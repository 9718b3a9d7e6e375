//go:build !js

package btdebug

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"strings"

	"github.com/coder/websocket"
)

// maxReply bounds a message from a program. The largest holds a map of 1,024 × 1,024 tiles.
const maxReply = 64 << 20

// Relay serves the page for a program that is being debugged on this computer, given the URL
// that it printed. Plugin, which may be nil, is as for WithPlugin.
func Relay(ctx context.Context, address string, plugin fs.FS) (*Server, error) {
	socket, err := socketURL(address)
	if err != nil {
		return nil, err
	}
	open := func(ctx context.Context) (answerer, error) { return dial(ctx, socket) }
	trial, err := open(ctx)
	if err != nil {
		return nil, err
	}
	trial.Close() // it only shows that the program answers
	record := "http://" + socket.Host + strings.TrimSuffix(socket.Path, socketPath) + recordPath
	return start(PageWith(plugin), open, route{recordPath, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, record, http.StatusFound)
	}})
}

// socketURL returns the URL of a program's socket. It refuses any other computer.
func socketURL(address string) (*url.URL, error) {
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	u, err := url.Parse(address)
	if err != nil {
		return nil, err
	}
	token, _, _ := strings.Cut(strings.TrimPrefix(u.Path, "/"), "/")
	host := strings.ToLower(u.Hostname())
	switch {
	case u.Scheme != "http" || host != "127.0.0.1" && host != "localhost" || u.Port() == "":
		return nil, errors.New("a program can only be debugged on this computer, at the http://127.0.0.1:PORT/TOKEN/ that it printed")
	case token == "":
		return nil, errors.New("the address lacks the token: give the whole URL that the program printed")
	}
	return &url.URL{Scheme: "ws", Host: "127.0.0.1:" + u.Port(), Path: "/" + token + "/" + socketPath}, nil
}

// direct uses no proxy and follows no redirect, so the token goes to the program's port and nowhere else.
var direct = &http.Client{
	Transport:     &http.Transport{},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

type remote struct{ conn *websocket.Conn }

func dial(ctx context.Context, socket *url.URL) (answerer, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	conn, response, err := websocket.Dial(ctx, socket.String(), &websocket.DialOptions{HTTPClient: direct})
	switch {
	case err == nil:
		conn.SetReadLimit(maxReply)
		return remote{conn}, nil
	case response != nil && response.StatusCode == http.StatusForbidden:
		return nil, fmt.Errorf("the program at %s refuses that token: each start prints a new one", socket.Host)
	}
	return nil, fmt.Errorf("no program answers at %s; is it still running, with its debugger on? %w", socket.Host, err)
}

func (r remote) answer(ctx context.Context, message []byte) ([]byte, error) {
	if err := r.conn.Write(ctx, websocket.MessageText, message); err != nil {
		return nil, err
	}
	_, reply, err := r.conn.Read(ctx)
	return reply, err
}

func (r remote) Close() { r.conn.Close(websocket.StatusNormalClosure, "") }
