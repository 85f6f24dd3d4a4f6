{ The screen. The cursor's place is counted here, so the terminal is never asked. }

type
  TCell = record
    Glyph: string[4];
    Attr: Byte;
  end;

var
  OnTerminal, CursorIsHidden: Boolean;
  Column: LongInt = 1;
  Row: LongInt = 1;
  ShownAttr: Byte = LightGray;
  Unsent: string;
  { What has been written, by row and column: a terminal cannot scroll a part of its width, so that is drawn again. }
  Cells: array of array of TCell;
  LastCell: ^TCell;

function Number(Value: LongInt): string;
begin
  Str(Value, Result);
end;

procedure Command(const Sequence: string);
begin
  if OnTerminal then
    Unsent := Unsent + #27'[' + Sequence;
end;

procedure Send;
var
  Count: TSSize;
begin
  while Unsent <> '' do
  begin
    Count := FpWrite(StdOutputHandle, Unsent);
    if (Count < 0) and (FpGetErrno <> ESysEINTR) then
      Count := Length(Unsent);
    Delete(Unsent, 1, Count);
  end;
end;

procedure ShowAttr;
const
  AnsiColors: array[Black..LightGray] of Char = '04261537';
begin
  if TextAttr = ShownAttr then
    Exit;
  ShownAttr := TextAttr;
  if TextAttr = LightGray then
    Command('m')
  else
    Command('0;3' + AnsiColors[TextAttr and 7] + ';4' + AnsiColors[TextAttr shr 4 and 7] +
      Copy(';1', 1, 2 * Ord(TextAttr and DarkGray <> 0)) + Copy(';5', 1, 2 * Ord(TextAttr >= Blink)) + 'm');
end;

procedure MoveTo(X, Y: LongInt);
begin
  Column := X;
  Row := Y;
  Command(Number(Y) + ';' + Number(X) + 'H');
end;

procedure SetWindow(X1, Y1, X2, Y2: LongInt);
begin
  WindMinX := X1;
  WindMinY := Y1;
  WindMaxX := X2;
  WindMaxY := Y2;
  WindMin := (Y1 - 1) shl 8 + X1 - 1;
  WindMax := (Y2 - 1) shl 8 + X2 - 1;
end;

function FillsScreen: Boolean;
begin
  Result := (WindMin = 0) and (WindMaxX = ScreenWidth) and (WindMaxY = ScreenHeight);
end;

{ Nil if the program has set a window beyond the screen. }
function CellAt(X, Y: LongInt): Pointer;
begin
  Result := nil;
  if (Y >= 1) and (Y < Length(Cells)) and (X >= 1) and (X < Length(Cells[Y])) then
    Result := @Cells[Y, X];
end;

function SetCell(X, Y: LongInt; C: Char): Pointer;
begin
  Result := CellAt(X, Y);
  if Result = nil then
    Exit;
  TCell(Result^).Glyph := C;
  TCell(Result^).Attr := TextAttr;
end;

{ Up to the window's edge. }
procedure ForgetCells(From, Y: LongInt);
var
  X: LongInt;
begin
  for X := From to WindMaxX do
    SetCell(X, Y, ' ');
end;

procedure ShiftCells(From: LongInt; Inserting: Boolean);
var
  Y, Step: LongInt;
begin
  if CellAt(WindMaxX, WindMaxY) = nil then
    Exit;
  Step := 1 - 2 * Ord(Inserting);
  Y := From;
  if Inserting then
    Y := WindMaxY;
  while (Y + Step >= From) and (Y + Step <= WindMaxY) do
  begin
    Move(Cells[Y + Step, WindMinX], Cells[Y, WindMinX], (WindMaxX - WindMinX + 1) * SizeOf(TCell));
    Inc(Y, Step);
  end;
  ForgetCells(WindMinX, Y);
end;

procedure DrawRows(From: LongInt);
var
  X, Y: LongInt;
  Chosen: Byte;
begin
  Chosen := TextAttr;
  for Y := From to WindMaxY do
  begin
    MoveTo(WindMinX, Y);
    for X := WindMinX to WindMaxX do
    begin
      TextAttr := Cells[Y, X].Attr;
      ShowAttr;
      Unsent := Unsent + Cells[Y, X].Glyph;
    end;
  end;
  TextAttr := Chosen;
  ShowAttr;
end;

procedure MeasureScreen;
var
  Size: TWinSize;
  Y: LongInt;
begin
  OnTerminal := IsATTY(StdOutputHandle) = 1;
  if OnTerminal and (FpIOCtl(StdOutputHandle, TIOCtlRequest(TIOCGWINSZ), @Size) = 0) and (Size.ws_col in [1..255]) and
    (Size.ws_row in [1..255]) then
  begin
    ScreenWidth := Size.ws_col;
    ScreenHeight := Size.ws_row;
  end;
  SetWindow(1, 1, ScreenWidth, ScreenHeight);
  SetLength(Cells, ScreenHeight + 1, ScreenWidth + 1);
  for Y := 1 to ScreenHeight do
    ForgetCells(1, Y);
end;

{ Inserts a row, if How is L, or deletes one, if it is M. }
procedure ShiftRows(From: LongInt; How: Char);
var
  X, Y: LongInt;
begin
  X := Column;
  Y := Row;
  ShowAttr;
  ShiftCells(From, How = 'L');
  if (WindMinX = 1) and (WindMaxX >= ScreenWidth) then
  begin
    Command(Number(WindMinY) + ';' + Number(WindMaxY) + 'r');
    MoveTo(1, From);
    Command(How);
    Command('r');
  end
  else if OnTerminal and (CellAt(WindMaxX, WindMaxY) <> nil) then
    DrawRows(From);
  MoveTo(X, Y);
end;

procedure NextRow;
begin
  Column := WindMinX;
  if Row < WindMaxY then
    Inc(Row)
  else if not FillsScreen then
    ShiftRows(WindMinY, 'M')
  else if OnTerminal then
    ShiftCells(1, False);
  if not FillsScreen then
    MoveTo(Column, Row);
end;

procedure Put(C: Char);
begin
  if (C <> #10) or FillsScreen or not OnTerminal then
    Unsent := Unsent + C;
  case C of
    #8: Dec(Column, Ord(Column > WindMinX));
    #10: NextRow;
    #13: Column := WindMinX;
    #0..#7: ;
    #$80..#$BF:  { these continue a character }
      if LastCell <> nil then
        LastCell^.Glyph := LastCell^.Glyph + C;
  else
    LastCell := SetCell(Column, Row, C);
    Inc(Column);
    if Column > WindMaxX then
      NextRow;
  end;
end;

procedure WriteCrt(var F: TextRec);
var
  I: SizeInt;
begin
  ShowAttr;
  for I := 0 to F.BufPos - 1 do
    Put(F.BufPtr^[I]);
  F.BufPos := 0;
  Send;
end;

procedure GotoXY(X, Y: TCrtCoord);
begin
  if (X >= 1) and (Y >= 1) and (WindMinX + X - 1 <= WindMaxX) and (WindMinY + Y - 1 <= WindMaxY) then
    MoveTo(WindMinX + X - 1, WindMinY + Y - 1);
  Send;
end;

function WhereX: TCrtCoord;
begin
  Result := Column - WindMinX + 1;
end;

function WhereY: TCrtCoord;
begin
  Result := Row - WindMinY + 1;
end;

procedure Window(X1, Y1, X2, Y2: Byte);
begin
  if (X1 < 1) or (Y1 < 1) or (X1 > X2) or (Y1 > Y2) or (X2 > ScreenWidth) or (Y2 > ScreenHeight) then
    Exit;
  SetWindow(X1, Y1, X2, Y2);
  GotoXY(1, 1);
end;

procedure ClrEol;
begin
  ShowAttr;
  ForgetCells(Column, Row);
  Command(Number(WindMaxX - Column + 1) + 'X');
  Send;
end;

procedure ClrScr;
var
  Y: LongInt;
begin
  ShowAttr;
  if FillsScreen then
  begin
    Command('2J');
    for Y := 1 to WindMaxY do
      ForgetCells(1, Y);
  end
  else
    for Y := WindMinY to WindMaxY do
    begin
      MoveTo(WindMinX, Y);
      ClrEol;
    end;
  GotoXY(1, 1);
end;

procedure InsLine;
begin
  ShiftRows(Row, 'L');
  Send;
end;

procedure DelLine;
begin
  ShiftRows(Row, 'M');
  Send;
end;

procedure TextMode(Mode: Word);
begin
  LastMode := Mode;
  SetWindow(1, 1, ScreenWidth, ScreenHeight);
  ClrScr;
end;

procedure TextColor(Color: Byte);
begin
  TextAttr := TextAttr and $70 or Color and White or Blink * Ord(Color > White);
end;

procedure TextBackground(Color: Byte);
begin
  TextAttr := TextAttr and (White or Blink) or Color shl 4 and $70;
end;

procedure LowVideo;
begin
  TextAttr := TextAttr and not DarkGray;
end;

procedure HighVideo;
begin
  TextAttr := TextAttr or DarkGray;
end;

procedure NormVideo;
begin
  TextAttr := LightGray;
  ShowAttr;
  Send;
end;

procedure CursorOn;
begin
  if CursorIsHidden then
    Command('?25h');
  CursorIsHidden := False;
  Send;
end;

procedure CursorOff;
begin
  Command('?25l');
  CursorIsHidden := True;
  Send;
end;

procedure CursorBig;
begin
  CursorOn;
end;
