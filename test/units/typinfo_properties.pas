{ TypInfo: enumerations, sets and published properties. }
program TypInfoProperties;
{$mode objfpc}{$H+}
uses SysUtils, Variants, TypInfo;

type
  TColour = (Red, Green, Blue);
  TColours = set of TColour;
  TGrid = array of Word;
  {$M+}
  TBase = class
  private
    FSmall: ShortInt;
    FShown: Boolean;
    FColour: TColour;
    FColours: TColours;
    FTitle: string;
    FRatio: Double;
    FExtra: Variant;
    procedure SetTitle(const Value: string); virtual;
    function GetLarge(Index: Integer): Int64;
  published
    property Title: string read FTitle write SetTitle stored False;
    property Small: ShortInt read FSmall write FSmall default 3;
    property Shown: Boolean read FShown write FShown;
    property Colour: TColour read FColour write FColour stored FShown;
  end;
  TDerived = class(TBase)
  published
    property Small default 4;
    property Colours: TColours read FColours write FColours;
    property Ratio: Double read FRatio write FRatio;
    property Extra: Variant read FExtra write FExtra;
    property Large: Int64 index 7 read GetLarge;
  end;

procedure TBase.SetTitle(const Value: string);
begin
  FTitle := '<' + Value + '>';
end;

function TBase.GetLarge(Index: Integer): Int64;
begin
  Result := Int64(Index) shl 40;
end;

var
  Subject: TDerived;
  List: PPropList;
  I: Integer;
begin
  WriteLn(GetEnumName(TypeInfo(TColour), 2), GetEnumValue(TypeInfo(TColour), 'GREEN'), GetEnumValue(TypeInfo(TColour),
    'x'));
  WriteLn(GetTypeData(TypeInfo(TGrid))^.ElSize, GetTypeData(TypeInfo(TGrid))^.ElType2^.Name);
  Subject := TDerived.Create;
  SetStrProp(Subject, 'title', 'text');
  SetOrdProp(Subject, 'Small', -5);
  SetPropValue(Subject, 'Shown', True);
  SetEnumProp(Subject, 'Colour', 'Blue');
  SetSetProp(Subject, 'Colours', '[Red, Blue]');
  SetFloatProp(Subject, 'Ratio', 0.5);
  SetVariantProp(Subject, 'Extra', 'any');
  for I := 0 to GetPropList(Subject, List) - 1 do
    with List^[I]^ do
    begin
      Write(Name, ' ', PropType^.Kind, ' ', Default, ' ', IsStoredProp(Subject, List^[I]), ' ');
      WriteLn(VarToStr(GetPropValue(Subject, List^[I])));
    end;
  FreeMem(List);
  for I := 0 to 2 do
    try
      case I of
        0: GetOrdProp(Subject, 'Missing');
        1: SetEnumProp(Subject, 'Colour', 'Pink');
        2: SetOrdProp(Subject, 'Large', 1);
      end;
    except
      on E: EPropertyError do WriteLn(E.Message);
    end;
  Subject.Free;
end.
