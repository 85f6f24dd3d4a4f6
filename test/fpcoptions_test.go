package test

import "strings"

// The scenarios of TestCommand that an fpc user brings along. What they expect is what fpc does.

func fpcOutputs(s session) {
	s.write("src/p.pas", "begin Write('p') end.")
	s.write("out/keep", "")
	for args, output := range map[string]string{
		"-oa src/p.pas": "src/a", "-FEout -ob src/p.pas": "out/b", "-FEout src/p": "out/p", "-FEout -o./c src/p.pas": "c",
		"-o d src/p.pas": "d", "-Tlinux -Px86_64 -B -FUout -XX -CX -Xs -O- -g -gl -l -vewnhibq -vm5024,3018 -n -oe src/p": "src/e",
	} {
		s.succeeds(args)
		s.equal(s.expect(0, "./"+output).Stdout, "p")
	}
	s.succeeds("-Cn hello.pas")
	s.holdsOnly("c d hello.pas out src")
	s.equal(s.succeeds("-iV -iTP -iTO"), "3.2.2 x86_64 linux\n")
	for args, want := range map[string]string{
		"-Zq": "unknown option -Zq", "-Fzx": "unknown option -Fzx", "-S2q": "the letters are", "-Crz": "the letters are",
		"-Twin64": "linux", "-Pm68k": "the targets are", "-FEabsent": "cannot write absent/hello",
	} {
		s.contains(s.fails(args+" hello.pas"), want)
	}
}

func fpcSwitches(s session) {
	s.write("p.pas", `type E = (A, B); var S: string; begin Write(SizeOf(Integer), SizeOf(E));
		if SizeOf(S) < 256 then Write('H'); {$ifopt R+} Write('R'); {$endif} {$ifopt Q+} Write('Q'); {$endif}
		{$ifopt I+} Write('I'); {$endif} {$ifopt C+} Write('C'); {$endif} {$if declared(UpperCase)} Write('U') {$endif} end.`)
	for args, want := range map[string]string{
		"-S2hgic": "44HI", "-Sd -Sh-": "41I", "-Sh -Mobjfpc": "44I", "-So -Sa": "21IC", "-Cro -Ci-": "24RQ", "-Crtoi -Co-": "24RI",
		"-CPPACKENUM=2": "22I", "-Mobjpas": "44I", "-Fasysutils": "24IU",
	} {
		s.equal(args+" "+s.succeeds(args+" --run p.pas"), args+" "+want)
	}
	s.write("range.pas", "var B: Byte; begin B := 255; B := B + ParamCount + 1 end.")
	s.expect(201, s.pxx, "-Cr", "--run", "range.pas")
	s.write("leak.pas", "begin GetMem(5) end.")
	s.contains(s.expect(0, s.pxx, "-glh", "--run", "leak.pas").Stderr, "leaked block")
}

func fpcPaths(s session) {
	s.write("p.pas", "uses One, Two; begin Write(A, B, {$i c.inc}) end.")
	s.write("packages/a/src/one.pas", "unit One; interface const A = 1; implementation end.")
	s.write("packages/b/src/my.two.pas", "unit My.Two; interface const B = 2; implementation end.")
	s.write("inc-c/c.inc", "3")
	s.equal(s.succeeds("-Fupackages/*/src -Fiinc-* -FNMy --run p.pas"), "123")
	s.equal(s.succeeds("-Fupackages/a/*;packages/b/src/ -Fi* -FNMy --run p.pas"), "123")
	s.contains(s.fails("-Fupackages/* -Fi* p.pas"), "cannot find unit 'One'")
}

func fpcMessages(s session) {
	s.write("w.pas", "{$warning mind} begin end.")
	s.succeeds("-v0 w.pas")
	s.succeeds("-vw- w.pas")
	s.contains(s.expect(0, s.pxx, "-v0w", "w.pas").Stderr, "warning: mind")
	s.contains(s.fails("-Sew w.pas"), "error: mind")
}

func optionFiles(s session) {
	s.write("p.pas", "uses U; begin {$ifdef A} Write('A'); {$endif} {$ifdef B} Write('B'); {$endif} Write(SizeOf(Integer)) end.")
	s.write("my units/u.pas", "unit U; interface implementation end.")
	s.write("more.cfg", "\uFEFF-Mobjfpc")
	s.write("p.cfg", strings.ReplaceAll(`# a comment
		-Fumy units
		#IFDEF DEBUG
		  -dA
		#ELSE
		  #IFNDEF WINDOWS
		    #DEFINE B
		  #ENDIF
		#ENDIF

		#ifdef linux
		@more.cfg
		#endif`, "\n", "\r\n"))
	s.equal(s.succeeds("@p.cfg --run p.pas"), "B4")
	s.equal(s.succeeds("-dDEBUG @p.cfg --run p.pas"), "A4")
	for text, want := range map[string]string{
		"@bad.cfg": "includes itself", "#endif": "without #ifdef", "#ifdef A": "without #endif", "-Zq": "unknown option", "@absent": "cannot read",
	} {
		s.write("bad.cfg", text)
		s.contains(s.fails("@bad.cfg hello.pas"), want)
	}
}

func unitAlone(s session) {
	s.write("good.pas", "unit good; interface procedure P; implementation uses other; procedure P; begin Q end; end.")
	s.write("other.pas", "unit other; interface uses good; procedure Q; implementation procedure Q; begin P end; end.")
	s.write("bad.pas", "unit bad; interface implementation procedure Unused; begin Nothing end; end.")
	s.succeeds("good.pas")
	s.contains(s.fails("bad.pas"), "bad.pas:1:60: error: ")
	s.holdsOnly("bad.pas good.pas hello.pas other.pas")
}

func assembler(s session) {
	s.write("fast.pas", `unit fast; {$asmmode intel} interface function Slow: Byte; function Quick: Byte; procedure Mixed; implementation
		function Slow: Byte; begin Slow := 1; if SizeOf(Byte) = 2 then asm nop end end;
		function Quick: Byte; assembler; nostackframe; asm @end: mov al, 'e' { end } end;
		procedure Mixed; begin asm movb $1, %al end ['rax'] end; end.`)
	s.succeeds("fast.pas")
	s.write("p.pas", "uses fast; begin Write(Slow) end.")
	s.equal(s.succeeds("-O- --run p.pas"), "1")
	for call, line := range map[string]string{"Quick": "3", "Mixed": "4"} {
		s.write("p.pas", "uses fast; begin "+call+" end.")
		message := s.fails("p.pas")
		s.contains(message, "fast.pas:"+line+":")
		s.contains(message, "inline assembler is not supported")
	}
}

func heapUnits(s session) {
	s.write("traced.pas", "uses heaptrc; begin GetMem(5); if ParamCount > 0 then SetHeapTraceOutput('log'); HaltOnNotReleased := ParamCount > 0 end.")
	s.equal(s.expect(0, s.pxx, "--run", "traced.pas").Stderr, "heap: leaked block of 5 bytes\n")
	s.equal(s.expect(203, "./traced", "x").Stderr, "")
	s.equal(s.read("log"), "heap: leaked block of 5 bytes\n")
	s.write("shared.pas", `uses cmem; {$ifdef DYNAMIC} function strdup(S: PChar): PChar; cdecl; external 'c'; {$endif}
		var S: AnsiString; P: PChar;
		begin S := 'a'; S := S + S; P := CAlloc(2, 2); Write(S, Ord(P[3])); Free(ReAlloc(P, 99)); {$ifdef DYNAMIC} FreeMem(strdup('c')); {$endif}
		Write(IsMemoryManagerSet) end.`)
	s.equal(s.succeeds("--run shared.pas"), "aa0FALSE")
	s.equal(s.succeeds("-dDYNAMIC --run shared.pas"), "aa0TRUE")
	s.write("kill.pas", "begin KillThread(0) end.")
	s.contains(s.fails("kill.pas"), "kill.pas:1:7: error: KillThread is not supported")
}

func projectOptions(s session) {
	s.write("p.pas", "begin {$ifdef B} Write('B'); {$endif} Write(SizeOf(Integer)) end.")
	s.write("fpc.cfg", "-Mobjfpc\n#IFDEF A\n-dB\n#ENDIF")
	for args, want := range map[string]string{"": "4", "-dA": "B4", "-Mtp": "2", "-n": "2", "-n @fpc.cfg -dA": "B4"} {
		s.equal(args+" "+s.succeeds(args+" --run p.pas"), args+" "+want)
	}
	s.write("fpc.cfg", "-Zq")
	s.contains(s.fails("p.pas"), "-n leaves it out")
	s.write("a.c", "int main(void) {}")
	s.succeeds("a.c")
}

func searchOrder(s session) {
	s.write("p.pas", "uses A; begin Write(Used, Included) end.")
	s.write("lib/a.pas", "unit A; interface uses B; const Used = Folder; Included = {$i parts/outer.inc}; implementation end.")
	s.write("lib/parts/outer.inc", "{$i inner.inc}")
	for _, dir := range []string{"lib", "first"} {
		s.write(dir+"/b.pas", "unit B; interface const Folder = '"+dir+" '; implementation end.")
		s.write(dir+"/inner.inc", "'"+dir+"'")
	}
	s.equal(s.succeeds("-Fufirst -Fulib -Fifirst --run p.pas"), "first first")
	s.write("inner.inc", "'here'")
	s.equal(s.succeeds("-Fulib -Fifirst --run p.pas"), "lib here")
}
