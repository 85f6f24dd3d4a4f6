package test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pxx/test/harness"
)

var (
	fencedExample = regexp.MustCompile("(?ms)^```(pascal|c)\n(.*?)^```")
	printedLine   = regexp.MustCompile(`// prints: (.*\n)`)
	manualLink    = regexp.MustCompile(`\]\(([^)#:]*)#?([^)]*)\)`)
	heading       = regexp.MustCompile(`(?m)^#+ (.*)`)
)

func eachPage(t *testing.T, test func(path, text string)) {
	pages, err := filepath.Glob("../docs/*.md")
	check(t, err)
	for _, path := range append(pages, "../README.md", "../CONTRIBUTING.md", "README.md") {
		text, err := os.ReadFile(path)
		check(t, err)
		test(path, string(text))
	}
}

// Each example is a whole program that says what it prints, or a library.
func TestExamplesOfTheManual(t *testing.T) {
	t.Parallel()
	eachPage(t, func(page, text string) {
		for i, match := range fencedExample.FindAllStringSubmatch(text, -1) {
			t.Run(fmt.Sprint(filepath.Base(page), "/", i+1), func(t *testing.T) {
				source, want := match[2], ""
				path := filepath.Join(t.TempDir(), "example."+strings.TrimSuffix(match[1], "cal"))
				check(t, os.WriteFile(path, []byte(source), 0o666))
				for _, line := range printedLine.FindAllStringSubmatch(source, -1) {
					want += line[1]
				}
				if strings.Contains(source, "zlib.h") {
					harness.Need(t, harness.Oracle{Folder: "/usr/include/zlib.h", Package: "zlib1g-dev"})
				}
				p := load(t, path)
				if strings.HasPrefix(source, "library") {
					compile(t, p.Options(2))
				} else if list := mismatches(p, want, buildAndRun(t, p, p.Options(2))); list != nil || want == "" {
					t.Errorf("%s\n%s", source, strings.Join(list, "\n"))
				}
			})
		}
	})
	p := load(t, "../docs/examples/hello.pas")
	readme, err := os.ReadFile("../README.md")
	if check(t, err); !strings.Contains(string(readme), "bin/hello    # "+buildAndRun(t, p, p.Options(2)).Stdout) {
		t.Error("the README's first program prints something else")
	}
}

func TestLinksOfTheManual(t *testing.T) {
	eachPage(t, func(page, text string) {
		for _, link := range manualLink.FindAllStringSubmatch(text, -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			linked, err := os.ReadFile(target)
			found := err == nil && link[2] == ""
			for _, title := range heading.FindAllStringSubmatch(string(linked), -1) {
				found = found || strings.NewReplacer(" ", "-", "'", "", ",", "", ":", "", "`", "").Replace(strings.ToLower(title[1])) == link[2]
			}
			if !found {
				t.Errorf("%s: %s leads nowhere", page, link[0])
			}
		}
	})
}
