{ An operand stays alive although a later one drops its last other reference. }
{ test: differs fpc reads freed memory for the third and the fourth line }
{$mode objfpc}{$H+}{$modeswitch typehelpers}{$modeswitch advancedrecords}
type
  TTextHelper = type helper for string
    function Joined: string;
  end;
  THolder = record
    Text: string;
    function Joined: string;
  end;
var Global, Other: string; Holder: THolder; Wide: UnicodeString;

function Clobber: string;
begin
  Global := '';
  Holder.Text := '';
  Wide := '';
  Other := StringOfChar('z', 5);
  Result := '!';
end;

function Change(var S: string): string; begin S := 'changed'; Result := '?' end;
function TTextHelper.Joined: string; begin Result := Self + Clobber + '.' end;
function THolder.Joined: string; begin Result := Text + Clobber + '.' end;
function OfRecord(const H: THolder): string; begin Result := '<' + H.Text + Clobber end;
function OfWide(const W: UnicodeString): UnicodeString; begin Result := W + UnicodeString(Clobber) + '.' end;

function Appended(const S: string): string;
begin
  Result := StringOfChar('>', 1);
  Result := Result + S + Clobber;
end;

function Nested(const S: string): string;
  function Inner: string; begin Result := S + Clobber + '.' end;
begin
  Result := Inner;
end;

procedure Fill;
begin
  Global := StringOfChar('a', 5);
  Holder.Text := StringOfChar('b', 5);
  SetLength(Wide, 2); Wide[1] := 'w'; Wide[2] := 'x';
end;

procedure Local;
var S: string;
begin
  S := StringOfChar('s', 5);
  S := S + '-' + Change(S);
  WriteLn(S);
end;

begin
  Fill; WriteLn(Global.Joined);
  Fill; WriteLn(Holder.Joined);
  Fill; WriteLn(OfRecord(Holder));
  Fill; WriteLn(OfWide(Wide));
  Fill; WriteLn(Appended(Global));
  Fill; WriteLn(Nested(Global));
  Fill; Global := Global + '-' + Clobber; WriteLn(Global);
  Fill; Global := Global + Clobber; WriteLn(Global);
  Local;
end.
