{ Small rules that few programs need. }
program Corners;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}{$modeswitch nestedprocvars}{$modeswitch typehelpers}

type
  TLater = class;
const
  Most: Currency = 922337203685477.5807;
  Least: Currency = -922337203685477.5807;
  Mask = $06;
  NotMask = not Mask;
type
  TLater = class
    function Name: string; virtual;
  end;
  TLatest = class(TLater)
    function Name: string; override;
  end;
  TLaterHelper = class helper for TLater
    function Name: string;
  end;
  TTextHelper = type helper for string
    function Twice: string;
  end;

  INamed = interface
    ['{01020304-0506-0708-090A-0B0C0D0E0F10}']
  end;
  TNumbers = array of LongInt;
  PSpan = ^TSpan;
  TSpan = record
    At, Last: LongInt;
    constructor Create(ALast: LongInt);
    function Step: Boolean; enumerator MoveNext;
    property Here: LongInt read At; enumerator Current;
    class operator := (const Items: array of LongInt): TSpan;
  end;

const
  NamedID = INamed;

var
  Stored: LongInt;

function GetDouble: LongInt; begin Result := 2 * Stored end;

property
  Doubled: LongInt read GetDouble;
  AlsoDoubled: LongInt read GetDouble;

function TLater.Name: string; begin Result := 'later' end;
function TLatest.Name: string; begin Result := 'latest' end;
function TLaterHelper.Name: string; begin Result := inherited Name + ' ' + {$I %CURRENTROUTINE%} end;
function TTextHelper.Twice: string; begin Result := Self + Self end;
constructor TSpan.Create(ALast: LongInt); begin At := 0; Last := ALast end;
function TSpan.Step: Boolean; begin Inc(At); Result := At <= Last end;
class operator TSpan.:= (const Items: array of LongInt): TSpan; begin Result := TSpan.Create(Length(Items)) end;
operator Enumerator(const Span: TSpan): TSpan; begin Result := Span end;

procedure Apply(function Change(N: LongInt): LongInt);
begin
  WriteLn(Change(20));
end;

procedure Tags(const Items: array of const);
begin
  WriteLn(Items[0].VType = vtPChar, ' ', Items[0].VPChar);
end;

procedure Letters(const Text: array of Char);
begin
  WriteLn(Length(Text), Text[0]);
end;

procedure Main;
var
  Offset, N: LongInt;
  Later: TLater;
  Span: TSpan;
  Numbers: TNumbers;
  Chars: array[0..7] of Char;
  Text: string;

  function Shifted(N: LongInt): LongInt; begin Result := N + Offset end;

begin
  WriteLn(Most:0:4, ' ', Least:0:4);
  WriteLn(NamedID.D1, ' ', SizeOf(PSpan^), {$if not Mask = NotMask} ' bitwise' {$endif});
  Stored := 4;
  WriteLn(Doubled + AlsoDoubled);
  Later := TLatest.Create;
  WriteLn(Later.Name, ' ', 'ab'.Twice);
  Later.Free;
  Span := [7, 8, 9];
  for N in Span do
    Write(N);
  Numbers := Concat([1], TNumbers.Create(2, 3), [4]);
  WriteLn(' ', Length(Numbers), Numbers[2]);
  Offset := 1;
  Apply(@Shifted);
  Chars := 'text';
  Tags([Chars]);
  Text := 'abcdef';
  Letters(Text[2..4]);
end;

begin
  Main;
end.
