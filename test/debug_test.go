package test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pxx/compiler"
	"pxx/test/harness"
)

// A script has a command for gdb on each line, and after " => " a pattern that must then match its output.
var debugScripts = map[string]string{
	"testdata/debugged.pas": `
		source ../tools/pxx-gdb.py
		break debugged.pas:47
		break TCircle.Area => line 23\.
		continue => Work \(Count=7, .*debugged.pas:47
		info args => Count = 7\nCorner = {X = 3, Y = 4}\nSmall = {X = 3, Y = 4}
		info locals => Text = 0x\w+ 'long7'\nShort = 'short'\nNumbers = {10, 20, 30}\nNone = {}\nColours = \[Red, Blue\]\nDigits = \[3, 40..42\]
		print Price => = 1.2500
		print V => = 'long7'
		print Circle^ => = {Name = 0x\w+ 'disc', Centre = {X = 3, Y = 4}}
		print Numbers[1] + Circle.Centre.Y => = 24
		print Total => = 1234567890123
		step => Inner \(\) at .*:40
		print Count => = 7
		next => ^41\s+end;
		next => Work .*:48
		next => TCircle.Area \(Self=0x\w+, Scale=1.5, .*:23
		print Parts => = {10, 20, 30}
		print Name => 'disc'
		step => Twice \(N=20\) at .*:18
		backtrace => #0  Twice \(N=20\).*\n#1 .* TCircle.Area .*:23\n#2 .* Work \(Count=8, .*:48\n#3 .* main \(\) at .*:61
		finish => Value returned is \$\d+ = 40
		next => ^24\s+Inc\(Total\)
		print Result => = 60
		up => #1 .* Work
		print Short => = 'short'
		continue => exited normally`,
	"testdata/debugged.c": `
		break twice => line 6\.
		break debugged.c:16
		continue => twice \(n=20\)
		backtrace => #0  twice \(n=20\).*\n#1 .* work \(first=\.\.\., scale=1.5\) at .*:13\n#2 .* main \(\) at .*:23
		continue => debugged.c:16
		info locals => sum = 6\ni = 2\nnumbers = {10, 20, 30}\nsum = 40
		print first => = {name = 0x\w+ "first", flag = 6, colour = GREEN, next = 0x\w+}
		print *first.next => = {name = 0x\w+ "last", flag = 0, colour = RED, next = 0x0}
		next => ^14\s
		next => ^18\s
		print total => = 1234567890131
		print sum => = 40
		continue => exited normally`,
}

func buildForDebugging(t *testing.T, variant harness.Variant, path string) (command []string) {
	options := variant.Apply(load(t, path).Options(0))
	options.Debug, options.CheckHeap = true, false
	command, err := harness.Build(options, t.TempDir())
	check(t, err)
	return command
}

// serve has qemu wait for a debugger at a socket.
func serve(t *testing.T, command []string) (socket string) {
	dir, err := os.MkdirTemp("", "pxx-gdb") // the path of a socket must be short
	check(t, err)
	socket = filepath.Join(dir, "socket")
	emulator := exec.Command(command[0], slices.Concat([]string{"-g", socket}, command[1:])...)
	check(t, emulator.Start())
	t.Cleanup(func() {
		emulator.Process.Kill()
		emulator.Wait()
		os.RemoveAll(dir)
	})
	for range 3000 {
		if _, err := os.Stat(socket); err == nil {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	return socket
}

func TestGDBSessions(t *testing.T) {
	t.Parallel()
	harness.Need(t, harness.GDB)
	for _, variant := range harness.Variants() {
		for path, script := range debugScripts {
			if variant.Target == "xtensa" {
				continue // no gdb in Debian knows it; TestDebuggingOnXtensa stands in
			}
			t.Run(variant.Name+"/"+filepath.Base(path), func(t *testing.T) {
				t.Parallel()
				command, start := buildForDebugging(t, variant, path), "starti"
				executable := command[len(command)-1]
				if variant.Target == "i386" {
					command = []string{"qemu-i386", executable}
				}
				if len(command) > 1 {
					start = "target remote " + serve(t, command)
				}
				followScript(t, []string{harness.GDB.Command, "-nx", "-batch", executable, "-ex", start}, script)
			})
		}
	}
}

func followScript(t *testing.T, gdb []string, script string) {
	const divider = "<next>"
	steps := strings.Split(strings.TrimSpace(script), "\n")
	for _, step := range steps {
		command, _, _ := strings.Cut(step, " => ")
		gdb = append(gdb, "-ex", "echo "+divider, "-ex", command)
	}
	outcome, err := harness.Command{Args: gdb}.Run()
	check(t, err)
	answers := strings.Split(outcome.Stdout, divider)[1:]
	if len(answers) != len(steps) {
		t.Fatalf("gdb stops early:\n%s%s", outcome.Stdout, outcome.Stderr)
	}
	for i, step := range steps {
		if command, pattern, _ := strings.Cut(step, " => "); !regexp.MustCompile(pattern).MatchString(answers[i]) {
			t.Errorf("%s gives\n%s\nwant %s\n%s", strings.TrimSpace(command), answers[i], pattern, outcome.Stderr)
		}
	}
}

func TestBacktraces(t *testing.T) {
	t.Parallel()
	const frames = `\$\w+  Work,  line %d of debugged.pas\n(heap: )?  \$\w+  main,  line 61 of debugged.pas\n\n?$`
	p := load(t, "testdata/debugged.pas")
	eachBuild(t, p, func(t *testing.T, options compiler.Options) {
		options.Debug = true
		command, err := harness.Build(options, t.TempDir())
		check(t, err)
		for event, line := range map[string]int{"raise": 51, "fault": 53, "leak": 55} {
			got, err := p.Run(command, event)
			check(t, err)
			if report, _, _ := strings.Cut(got.Stderr, "\n\nheap:"); !regexp.MustCompile(fmt.Sprintf(frames, line)).MatchString(strings.TrimSpace(report) + "\n") {
				t.Errorf("%s gives\n%s", event, got.Stderr)
			}
		}
	})
}

func TestRuntimeErrorHasLines(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "range.pas")
	check(t, os.WriteFile(path, []byte("{$R+}\nprocedure Narrow(N: Word); var B: Byte; begin\nB := N end;\nbegin\nNarrow(300)\nend."), 0o666))
	options := load(t, path).Options(0)
	options.Debug = true
	got := buildAndRun(t, load(t, path), options)
	if !regexp.MustCompile(`^Runtime error 201 .*\n.*Narrow,  line 3 of range.pas\n.*main,  line 5 of range.pas\n\n$`).MatchString(got.Stderr) {
		t.Error(got.Stderr, got.Stdout)
	}
}
