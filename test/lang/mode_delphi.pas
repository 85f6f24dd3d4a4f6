{ Delphi: implicit dereferencing and addresses, explicit overloads, and its sizes. }
{$mode delphi}
type
  TColour = (Red, Green);
  TColours = set of TColour;
  PPoint = ^TPoint;
  TPoint = record X, Y: Integer end;
  TRow = array[0..2] of Integer;
  TSource = function: Integer;
  TNotify = procedure(Sender: TObject) of object;
  TButton = class
    Caption: string;
    OnClick: TNotify;
    procedure Clicked(Sender: TObject);
    procedure Rename(Caption: string = 'default');
  end;

procedure TButton.Clicked;
begin
  WriteLn(TButton(Sender).Caption, ' clicked');
end;

procedure TButton.Rename(Caption: string);
begin
  Self.Caption := Caption;
end;

function Seven: Integer;
begin
  Result := 7;
end;

function Kind(N: Integer): string; overload;
begin
  Result := 'number';
end;

function Kind(Source: TSource; Extra: Integer): string; overload;
begin
  Str(Source + Extra, Result);
end;

var
  Point: TPoint;
  P: PPoint;
  Row: TRow = (1, 2, 3);
  R: ^TRow;
  Source, Other: TSource;
  Button: TButton;
  Ints: TArray<Integer>;
  Bytes: PByte;
begin
  { an opening { does not nest }
  P := @Point;
  P.X := 3;
  R := @Row;
  Bytes := @Row;
  Source := Seven;
  Other := Source;
  P^.Y := Source;
  WriteLn(Point.X, Point.Y, R[2], Bytes[4], Other(), Source = 7, @Source = @Other, Assigned(Source), ' ', Kind(Source), Kind(Seven, 1));
  @Other := nil;
  WriteLn(Assigned(Other), SizeOf(Integer), SizeOf(TColour), SizeOf(TColours), SizeOf(string) = SizeOf(Pointer));
  Button := TButton.Create;
  Button.Rename;
  Button.OnClick := Button.Clicked;
  if Assigned(Button.OnClick) then
    Button.OnClick(Button);
  Button.Free;
  Ints := [4, 5];
  Ints := Ints + [6];
  WriteLn(Length(Ints), Ints[2]);
end.
