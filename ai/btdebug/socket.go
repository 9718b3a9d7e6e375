//go:build !js

package btdebug

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/coder/websocket"
)

const socketPath = "socket"

// timeout is how long a page may leave a reply unread before it is dropped.
const timeout = 10 * time.Second

// answerer is the other end of one page: a session in this process, or in another.
type answerer interface {
	answer(ctx context.Context, message []byte) ([]byte, error)
	Close()
}

type opener func(context.Context) (answerer, error)

type local struct{ *Session }

func (l local) answer(ctx context.Context, message []byte) ([]byte, error) {
	return l.Answer(ctx, message), nil
}

func (s *Server) socket(open opener) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil)
		if err != nil {
			return // Accept has replied
		}
		defer conn.CloseNow() //nolint:errcheck // the page is gone either way
		select {
		case s.openPages <- struct{}{}:
			defer func() { <-s.openPages }()
		default:
			conn.Close(websocket.StatusTryAgainLater, fmt.Sprintf("%d debugger pages are open already. Close one.", maxPages))
			return
		}
		session, err := open(r.Context())
		if err != nil {
			conn.Close(websocket.StatusTryAgainLater, "The program doesn't answer.")
			return
		}
		defer session.Close()
		conn.SetReadLimit(MaxRequest)
		for err == nil {
			err = exchange(r.Context(), conn, session)
		}
	}
}

// exchange answers one message. The next isn't read until the reply is out, so nothing piles up.
func exchange(ctx context.Context, conn *websocket.Conn, session answerer) error {
	_, message, err := conn.Read(ctx)
	if err != nil {
		return err
	}
	reply, err := session.answer(ctx, message)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return conn.Write(ctx, websocket.MessageText, reply)
}
