{$mode objfpc}{$modeswitch advancedrecords}{$modeswitch typehelpers}{$modeswitch nestedprocvars}
type
  TPair = record
    A, B: LongInt;
    constructor Create(N: LongInt = 0); { error: needs a parameter }
  end;
  TOwn = record
    A: LongInt;
    const Zero: TOwn = (A: 0); { error: not complete }
  end;
  TLog = record
    F: Text;
  end;
  TBase = class
    FSize: LongInt;
    constructor Make; cdecl; { error: cdecl }
    procedure Act(N: LongInt); virtual; abstract;
    function Get(I: LongInt): LongInt; virtual; abstract;
    class function Count: LongInt; virtual; abstract;
    property Size: LongInt read FSize write FSize;
    property Huge: LongInt index 10000000000 read Get; { error: 32 bits }
    class property Total: LongInt read Count; { error: heading }
  end;
  THiding = class(TBase)
    procedure Act(C: Char); virtual; abstract;
  end;
  TLate = class(THiding)
    procedure Act(N: LongInt); override; abstract; { error: no ancestor }
  end;
  TBaseHelper = class helper for TBase
    class constructor Start; { error: helper }
  end;
  TLetters = set of Char;

constructor TPair.Create(N: LongInt); begin end;
constructor TBase.Make; cdecl; begin end; { error: cdecl }
class constructor TBaseHelper.Start; begin end;
operator <(const A, B: TLetters): Boolean; begin end; { error: already has a meaning }
procedure Raw(var S: RawByteString); begin end;
procedure Any(const X); begin end;
procedure Bare; nostackframe; begin end; { error: assembler }
procedure Open(var A: array of Byte); cdecl; begin A[0] := High(A) end; { error: no known bound }
procedure Bounded(const A: array of Byte); begin end;
procedure PassOn(const A: array of Byte); cdecl; begin Bounded(A) end; { error: no known bound }

procedure Outer;
var
  I: LongInt;
  procedure Inner;
  begin
    for I := 1 to 2 do { error: of this routine }
  end;
begin
end;

const
  Line = '0123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890123456789';
  Long = Line + Line + Line;

threadvar
  Mine: LongInt;

var
  S: AnsiString;
  Third: Char absolute S[3]; { error: cannot follow a pointer }
  Log: TLog;
  Base: TBase;
  Plain: procedure;
  Nested: procedure is nested;
  C: Char;
  P: Pointer;
  Loose: array[1..3] of Char;
  Tight: bitpacked array[1..3] of Char;
  Short: string[5];
begin
  Log := Default(TLog); { error: no default value }
  Raw(S); { error: that very type }
  Any(@C); { error: needs a variable }
  P := PChar(C); { error: cannot be cast }
  Nested := Plain; { error: expected }
  Cardinal(Base.Size) := 1; { error: part of a property }
  S := Long; { error: 255 characters }
  for Mine := 1 to 2 do; { error: plain variable }
{$R+}
  Pack(Loose, 2, Tight); { error: does not have 3 elements }
  C := Short[300]; { error: outside the range }
end.
