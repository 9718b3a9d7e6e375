//go:build !js

package btdebug

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base32"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

// maxPages bounds the sessions, each of which keeps worlds of its own.
const maxPages = 4

// A Server serves the page, and carries its messages over a WebSocket. It listens on
// loopback alone, and answers only a request that has its random token, names it as
// the Host, and comes from no other site.
type Server struct {
	address   *net.TCPAddr
	token     string
	http      *http.Server
	stop      context.CancelFunc
	openPages chan struct{} // a semaphore
	closing   sync.Once
}

// Serve starts a debugger, serves its page, and prints the URL to open.
func Serve(options ...Option) (*Debugger, error) {
	d := New(options...)
	s, err := Listen(d)
	if err != nil {
		return nil, err
	}
	d.server = s
	d.url = s.URL()
	fmt.Fprintln(d.output, "Behavior tree debugger:", d.url)
	return d, nil
}

// Listen serves a debugger's page on a free port, and prints nothing.
func Listen(d *Debugger) (*Server, error) {
	open := func(context.Context) (answerer, error) { return local{d.Connect()}, nil }
	return start(PageWith(d.plugin), open, route{recordPath, d.serveRecord})
}

const recordPath = "record"

// serveRecord hands the page the record as a file to download.
func (d *Debugger) serveRecord(w http.ResponseWriter, _ *http.Request) {
	var file bytes.Buffer
	if err := d.WriteRecord(&file); err != nil {
		http.Error(w, err.Error(), http.StatusConflict)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", `attachment; filename="trees.btrecord"`)
	_, _ = file.WriteTo(w) // it fails only if the page has gone
}

// A route is a path beside the page's files.
type route struct {
	path   string
	handle http.HandlerFunc
}

func newToken() (string, error) {
	var random [16]byte
	_, err := rand.Read(random[:])
	return base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(random[:]), err
}

func start(page fs.FS, open opener, more ...route) (*Server, error) {
	token, err := newToken()
	if err != nil {
		return nil, fmt.Errorf("the debugger can't make a token: %w", err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("the debugger can't listen: %w", err)
	}
	ctx, stop := context.WithCancel(context.Background())
	s := &Server{address: listener.Addr().(*net.TCPAddr), token: token, stop: stop, openPages: make(chan struct{}, maxPages)}

	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(page))
	routes.Handle("GET /"+socketPath, s.socket(open))
	for _, r := range more {
		routes.Handle("GET /"+r.path, r.handle)
	}
	s.http = &http.Server{
		Handler:           s.guard(routes),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: timeout,
		IdleTimeout:       time.Minute,
	}
	go s.http.Serve(listener) //nolint:errcheck // it only returns once it is closed
	return s, nil
}

// URL returns the address of the page. The token is its path, so every file that the page asks for has it too.
func (s *Server) URL() string { return "http://127.0.0.1:" + s.port() + "/" + s.token + "/" }

func (s *Server) port() string { return strconv.Itoa(s.address.Port) }

// Close stops the server and drops its pages. A request that is under way, such as one that
// saves a file, has 10 seconds to end first.
func (s *Server) Close() error {
	s.stop()
	err := s.http.Close()
	s.closing.Do(s.awaitPages)
	return err
}

// awaitPages takes every page's place, each as soon as it is free.
func (s *Server) awaitPages() {
	late := time.After(timeout)
	for range maxPages {
		select {
		case s.openPages <- struct{}{}:
		case <-late:
			return
		}
	}
}

// policy lets the page load nothing but its own files, and keeps other sites from framing it.
const policy = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

func (s *Server) guard(next http.Handler) http.Handler {
	next = http.StripPrefix("/"+s.token, next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		token, _, slash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		origin := r.Header.Get("Origin")
		switch {
		case r.Host != "127.0.0.1:"+s.port() && r.Host != "localhost:"+s.port():
			// Another name for this address is how a site gets round the same-origin rule.
			http.Error(w, "The debugger answers only as 127.0.0.1 or localhost.", http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host:
			http.Error(w, "The debugger answers only its own page.", http.StatusForbidden)
		case subtle.ConstantTimeCompare([]byte(token), []byte(s.token)) != 1:
			http.Error(w, "The token is missing or wrong. Open the whole URL that the program printed.", http.StatusForbidden)
		case !slash:
			http.Redirect(w, r, "/"+s.token+"/", http.StatusFound)
		default:
			w.Header().Set("Content-Security-Policy", policy)
			w.Header().Set("Referrer-Policy", "no-referrer")
			w.Header().Set("X-Content-Type-Options", "nosniff")
			w.Header().Set("Cache-Control", "no-store")
			if strings.HasSuffix(r.URL.Path, ".js") { // Windows may have another type for it in its registry
				w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
			}
			next.ServeHTTP(w, r)
		}
	})
}
