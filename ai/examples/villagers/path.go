package main

import (
	"context"
	"errors"
	"image"
	"time"
)

var errNoPath = errors.New("no way leads there")

// findPath is a breadth-first search, made slow on purpose. It returns the cells after from.
func findPath(ctx context.Context, from, to image.Point) ([]image.Point, error) {
	select {
	case <-time.After(20 * time.Millisecond):
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	bounds := image.Rect(0, 0, len(land[0]), len(land))
	toward := map[image.Point]image.Point{to: to}
	for queue := []image.Point{to}; len(queue) > 0; queue = queue[1:] {
		for _, side := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			next := queue[0].Add(side)
			if _, seen := toward[next]; !seen && next.In(bounds) && land[next.Y][next.X] != '~' {
				toward[next] = queue[0]
				queue = append(queue, next)
			}
		}
	}
	if _, reached := toward[from]; !reached {
		return nil, errNoPath
	}
	var path []image.Point
	for from != to {
		from = toward[from]
		path = append(path, from)
	}
	return path, nil
}
