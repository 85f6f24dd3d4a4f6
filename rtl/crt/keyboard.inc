{ The keyboard. The terminal hands over single keys from the first KeyPressed or ReadKey until the next Read. }

var
  LineModes: Termios;
  ReadsByKeys: Boolean;
  Keys: string;  { read, and not yet asked for }

procedure ReadByKeys;
var
  Modes: Termios;
begin
  if ReadsByKeys or (TCGetAttr(StdInputHandle, LineModes) <> 0) then
    Exit;
  Modes := LineModes;
  Modes.c_lflag := Modes.c_lflag and not (ICANON or ECHO or ISIG);
  Modes.c_iflag := Modes.c_iflag and not ICRNL;
  Modes.c_cc[VMIN] := 1;
  Modes.c_cc[VTIME] := 0;
  ReadsByKeys := TCSetAttr(StdInputHandle, TCSANOW, Modes) = 0;
end;

procedure ReadByLines;
begin
  if ReadsByKeys then
    TCSetAttr(StdInputHandle, TCSANOW, LineModes);
  ReadsByKeys := False;
end;

function IsWaiting(Milliseconds: LongInt): Boolean;
var
  Wanted: TPollFd;
begin
  Wanted.fd := StdInputHandle;
  Wanted.events := POLLIN;
  Result := FpPoll(@Wanted, 1, Milliseconds) > 0;
end;

{ The end of the input is Ctrl-Z. }
function NextByte: Char;
var
  Count: TSSize;
begin
  repeat
    Count := FpRead(StdInputHandle, Result, 1);
  until (Count >= 0) or (FpGetErrno <> ESysEINTR);
  if Count <> 1 then
    Result := #26;
end;

{ The key that an escape character begins. If nothing follows at once, that is Escape itself. }
function EscapedKey: string;
const
  Patience = 20;
  Finals = 'ABCDHFPQRS';
  FinalCodes: string[10] = #72#80#77#75#71#79#59#60#61#62;
  NumberCodes: string[24] = #71#82#83#79#73#81#71#79#0#0#59#60#61#62#63#0#64#65#66#67#68#0#133#134;
var
  C: Char;
  Argument: LongInt = 0;
  IsFirst: Boolean = True;
begin
  if not IsWaiting(Patience) then
    Exit(#27);
  C := NextByte;
  if not (C in ['[', 'O']) then
    Exit(#27 + C);
  repeat
    C := NextByte;
    IsFirst := IsFirst and (C in ['0'..'9']) and (Argument < 100);
    if IsFirst then
      Argument := 10 * Argument + Ord(C) - Ord('0');
  until not (C in ['0'..'9', ';']);
  if Pos(C, Finals) > 0 then
    Result := #0 + FinalCodes[Pos(C, Finals)]
  else if (C = '~') and (Argument in [1..Length(NumberCodes)]) then
    Result := #0 + NumberCodes[Argument]
  else
    Result := #0#0;
end;

function KeyPressed: Boolean;
begin
  ReadByKeys;
  Result := (Keys <> '') or IsWaiting(0);
end;

function ReadKey: Char;
begin
  ReadByKeys;
  if Keys = '' then
  begin
    Keys := NextByte;
    if Keys = #27 then
      Keys := EscapedKey
    else if Keys = #127 then
      Keys := #8;
  end;
  Result := Keys[1];
  Delete(Keys, 1, 1);
end;

{ It takes one line, so that ReadKey finds what follows. }
procedure ReadCrt(var F: TextRec);
begin
  ReadByLines;
  F.BufPos := 0;
  F.BufEnd := 0;
  while (F.BufEnd < F.BufSize) and (FpRead(StdInputHandle, F.BufPtr^[F.BufEnd], 1) = 1) do
  begin
    Inc(F.BufEnd);
    if F.BufPtr^[F.BufEnd - 1] = #10 then
    begin
      NextRow;
      Break;
    end;
  end;
end;

procedure CloseCrt(var F: TextRec);
begin
end;

procedure OpenCrt(var F: TextRec);
begin
  F.CloseFunc := @CloseCrt;
  if F.Mode = fmInput then
  begin
    F.Handle := StdInputHandle;
    F.InOutFunc := @ReadCrt;
    F.FlushFunc := nil;
  end
  else
  begin
    F.Mode := fmOutput;
    F.Handle := StdOutputHandle;
    F.InOutFunc := @WriteCrt;
    F.FlushFunc := @WriteCrt;
  end;
end;
