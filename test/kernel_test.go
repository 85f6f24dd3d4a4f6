package test

import (
	"fmt"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"pxx/compiler"
	"pxx/test/harness"
)

func TestMissingSystemCallEndsTheProgram(t *testing.T) {
	t.Parallel()
	p := load(t, "testdata/old_kernel.pas")
	eachBuild(t, p, func(t *testing.T, options compiler.Options) {
		command, err := harness.Build(options, t.TempDir())
		check(t, err)
		for _, errno := range []syscall.Errno{syscall.ENOSYS, syscall.EPERM} {
			for _, call := range []string{"status", "clock", "sleep", "rename"} {
				for _, language := range []string{"pascal", "c"} {
					got, err := p.Run(command, strconv.Itoa(int(errno)), call, language)
					check(t, err)
					if got.Status != 127 || got.Stdout != "" || !strings.Contains(got.Stderr, "needs the system calls of Linux") {
						t.Errorf("%s in %s, %v: %+v", call, language, errno, got)
					}
				}
			}
		}
	})
}

// Go's own reader of zone files is the oracle. Each rule is the one that closes the file beside it.
func TestLocalTime(t *testing.T) {
	t.Parallel()
	zones := [][2]string{
		{"Europe/Berlin", "Europe/Berlin"}, {":Australia/Lord_Howe", "Australia/Lord_Howe"}, {"America/Nuuk", "America/Nuuk"},
		{"/usr/share/zoneinfo/Europe/Dublin", "Europe/Dublin"}, {"JST-9", "Asia/Tokyo"}, {"<+0545>-5:45", "Asia/Kathmandu"},
		{"AAA5BBB,M3.2.0,M11.1.0", "America/New_York"}, {"NZST-12NZDT,M9.5.0,M4.1.0/3", "Pacific/Auckland"}, {"", "UTC"},
	}
	p := load(t, "testdata/zones.pas")
	eachBuild(t, p, func(t *testing.T, options compiler.Options) {
		command, err := harness.Build(options, t.TempDir())
		check(t, err)
		for _, zone := range zones {
			location, err := time.LoadLocation(zone[1])
			check(t, err)
			var moments []string
			var want strings.Builder
			for _, year := range []int{2026, 2040, 2100} {
				for day := range 366 {
					noon := time.Date(year, 1, 1+day, 12, 0, 0, 0, location)
					moments = append(moments, strconv.FormatInt(noon.Unix(), 10))
					fmt.Fprint(&want, noon.Format("2006-01-02 15:04 TRUE"), map[bool]string{true: " 12:00"}[year < 2038], "\n")
				}
			}
			got, err := p.Run(append([]string{"env", "TZ=" + zone[0]}, command...), moments...)
			check(t, err)
			if diff := cmp.Diff(want.String(), got.Stdout); diff != "" {
				t.Errorf("TZ=%s (-want +got):\n%.1000s%s", zone[0], diff, got.Stderr)
			}
		}
	})
}
