{ Construction, destruction, virtual and class members, class references, is and as. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  TAnimal = class;
  TAnimalClass = class of TAnimal;
  TAnimal = class abstract
  strict private
    class var FCount: Integer;
  protected
    FName: string;
  public
    const Legs = 4;
    type TTag = record Text: string end;
    var Tag: TTag;
    class constructor Prepare;
    class destructor Finish;
    constructor Create(const Name: string); virtual;
    constructor Stray;
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    function Sound: string; virtual; abstract;
    function Describe: string; dynamic;
    function Plain: string;
    class function Kind: string; virtual;
    class function Make: TAnimal;
    class function Count: Integer; static;
  end;
  TDog = class(TAnimal)
    constructor Create(const Name: string); override;
    function Sound: string; override;
    function Plain: string;
    class function Kind: string; override;
  end;
  TPuppy = class sealed(TDog)
    function Sound: string; override; final;
    function Describe: string; reintroduce;
  end;
  TFish = class(TAnimal);

class constructor TAnimal.Prepare; begin WriteLn('prepare'); FCount := 100 end;
class destructor TAnimal.Finish; begin WriteLn('finish ', FCount); Flush(Output) end;

constructor TAnimal.Create(const Name: string);
begin
  inherited Create;
  FName := Name + '.';
  Inc(FCount);
end;

constructor TAnimal.Stray;
begin
  Create('stray');
  Tag.Text := FName + 'tag';
end;

destructor TAnimal.Destroy;
begin
  Dec(FCount);
  WriteLn('destroy ', FName);
  inherited;
end;

procedure TAnimal.AfterConstruction; begin Write('after ') end;
procedure TAnimal.BeforeDestruction; begin Write('before ') end;
function TAnimal.Describe: string; begin Result := FName + Kind + ' says ' + Sound end;
function TAnimal.Plain: string; begin Result := 'animal' end;
class function TAnimal.Kind: string; begin Result := 'some' end;
class function TAnimal.Make: TAnimal; begin Result := Create(ClassName) end;
class function TAnimal.Count: Integer; begin Result := FCount end;

constructor TDog.Create(const Name: string);
begin
  inherited;
  FName := UpCase(FName);
end;

function TDog.Sound: string; begin Result := 'woof' end;
function TDog.Plain: string; begin Result := 'dog/' + inherited Plain end;
class function TDog.Kind: string; begin Result := inherited Kind + 'dog' end;
function TPuppy.Sound: string; begin Result := 'small ' + inherited end;
function TPuppy.Describe: string; begin Result := 'hidden' end;

const
  Kinds: array[0..2] of TAnimalClass = (TDog, TPuppy, TFish);
var
  Kind: TAnimalClass;
  A: TAnimal;
  Tag: TAnimal.TTag;
begin
  for Kind in Kinds do
  begin
    A := Kind.Make;
    try
      WriteLn(A.Describe, ' ', A.Plain, ' ', A is TDog, A is Kinds[1], ' ', A.ClassParent.ClassName, ' ', (A as TDog).Plain);
    except
      on E: EAbstractError do WriteLn('abstract');
    end;
    try
      WriteLn((A as TPuppy).Describe);
    except
      on E: EInvalidCast do WriteLn('invalid cast');
    end;
    A.Free;
  end;
  A := TPuppy.Stray;
  Tag := A.Tag;
  WriteLn(Tag.Text, TAnimal.Count, A.Legs, A.ClassType = TPuppy, TPuppy.InheritsFrom(TAnimal), A.UnitName);
  FreeAndNil(A);
  A.Free;
  WriteLn(A is TAnimal, (A as TDog) = nil);
end.
