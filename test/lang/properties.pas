{ Properties: fields and methods, indices, defaults, class properties, redeclaration and published ones. }
{$mode objfpc}{$H+}
uses TypInfo;
type
  TPoint = record X, Y: Integer end;
  {$M+}
  TGrid = class
  private
    FCells: array[0..2, 0..2] of Integer;
    FSides: array[0..1] of Integer;
    FOrigin: TPoint;
    FTitle: string;
    class var FMade: Integer;
    function GetCell(X, Y: Integer): Integer;
    procedure SetCell(X, Y, Value: Integer);
    function GetSide(Which: Integer): Integer;
    procedure SetSide(Which, Value: Integer);
    function GetNamed(const Name: string): string;
    procedure SetTitle(const Value: string); virtual;
    function GetSelf: TGrid;
    class function GetTwice: Integer; static;
  protected
    property Secret: Integer read FSides[1];
  public
    property Cells[X, Y: Integer]: Integer read GetCell write SetCell; default;
    property Named[const Name: string]: string read GetNamed;
    property Left: Integer read FOrigin.X write FOrigin.X;
    property Origin: TPoint read FOrigin;
    property Me: TGrid read GetSelf;
    class property Made: Integer read FMade write FMade;
    class property Twice: Integer read GetTwice;
  published
    property Width: Integer index 0 read GetSide write SetSide default 5;
    property Height: Integer index 1 read GetSide write SetSide stored False;
    property Title: string read FTitle write SetTitle;
  end;
  TFancy = class(TGrid)
    procedure SetTitle(const Value: string); override;
    property Secret;
  end;

function TGrid.GetCell(X, Y: Integer): Integer; begin Result := FCells[X, Y] end;
procedure TGrid.SetCell(X, Y, Value: Integer); begin FCells[X, Y] := Value end;
function TGrid.GetSide(Which: Integer): Integer; begin Result := FSides[Which] end;
procedure TGrid.SetSide(Which, Value: Integer); begin FSides[Which] := Value + Which end;
function TGrid.GetNamed(const Name: string): string; begin Result := Title + ':' + Name end;
procedure TGrid.SetTitle(const Value: string); begin FTitle := Value end;
function TGrid.GetSelf: TGrid; begin Result := Self end;
class function TGrid.GetTwice: Integer; begin Result := 2 * Made end;

procedure TFancy.SetTitle(const Value: string);
begin
  inherited SetTitle('*' + Value);
  inherited Left := inherited Left + 1;
end;

var
  G: TFancy;
begin
  G := TFancy.Create;
  G[1, 2] := 5;
  G.Cells[2, 1] := G[1, 2] + 1;
  G.Me.Me[0, 0] := G.Me.Cells[2, 1] * 2;
  with G do
  begin
    Width := 10;
    Height := Width;
    Left := 3;
    Title := 'grid';
  end;
  TGrid.Made := 21;
  WriteLn(G[0, 0], ' ', G.Height, ' ', G.Secret, ' ', G.Origin.X, ' ', G.Named['n'], G.Named['n'][2], G.Title[1], ' ', G.Twice);
  SetOrdProp(G, 'Height', 40);
  SetStrProp(G, 'title', 'rtti');
  WriteLn(GetOrdProp(G, 'Height'), GetStrProp(G, 'Title'), GetPropInfo(G, 'Width')^.Default, IsStoredProp(G, 'Height'), IsPublishedProp(G, 'Left'));
  G.Free;
end.
