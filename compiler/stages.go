package compiler

import (
	"fmt"
	"slices"

	"pxx/compiler/host"
)

// stageClock knows the stage that a compilation is in, and how long each has taken.
type stageClock struct {
	stage       string
	since       int64
	stages      []string
	nanoseconds []int64
}

// begin ends the current stage. One that comes round again adds to its time.
func (c *stageClock) begin(stage string) {
	now := host.Nanoseconds()
	if i := slices.Index(c.stages, c.stage); i >= 0 {
		c.nanoseconds[i] += now - c.since
	}
	c.stage, c.since = stage, now
	if !slices.Contains(c.stages, stage) {
		c.stages, c.nanoseconds = append(c.stages, stage), append(c.nanoseconds, 0)
	}
}

// times is the report of --time.
func (c *stageClock) times() (report string) {
	c.begin(c.stage)
	total := int64(0)
	for _, n := range c.nanoseconds {
		total += n
	}
	line := func(name string, n int64) {
		report += fmt.Sprintf("%-16s %6d.%d ms %3d%%\n", name, n/1e6, n/1e5%10, 100*n/max(total, 1))
	}
	for i, stage := range c.stages {
		line(stage, c.nanoseconds[i])
	}
	line("total", total)
	return report
}
