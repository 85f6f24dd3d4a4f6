program ClassesStreaming;
{$mode objfpc}{$H+}

uses
  cwstring, SysUtils, Classes;

type
  TTone = (Low, Middle, High);
  TTones = set of TTone;
  TShade = type LongInt;

  TFont = class(TPersistent)
  private
    FSize: Integer;
    FLines: TStrings;
  published
    property Size: Integer read FSize write FSize default 10;
    property Lines: TStrings read FLines write FLines;
  end;

  TColumn = class(TCollectionItem)
  private
    FTitle: string;
  published
    property Title: string read FTitle write FTitle;
  end;

  TWidget = class(TComponent)
  private
    FCount: Integer;
    FBig: Int64;
    FCaption: string;
    FWide: UnicodeString;
    FLetter: Char;
    FRatio: Double;
    FPrice: Currency;
    FVisible: Boolean;
    FTone: TTone;
    FTones: TTones;
    FShade: TShade;
    FAny: Variant;
    FFont: TFont;
    FColumns: TCollection;
    FBuddy: TComponent;
    FOnClick: TNotifyEvent;
    procedure ReadSecret(Reader: TReader);
    procedure WriteSecret(Writer: TWriter);
    procedure ReadBlob(Stream: TStream);
    procedure WriteBlob(Stream: TStream);
  protected
    procedure DefineProperties(Filer: TFiler); override;
    procedure GetChildren(Proc: TGetChildProc; Root: TComponent); override;
    procedure Loaded; override;
  public
    Secret: Integer;
    Blob: string;
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
  published
    procedure Clicked(Sender: TObject);
    property Count: Integer read FCount write FCount default 0;
    property Big: Int64 read FBig write FBig;
    property Caption: string read FCaption write FCaption;
    property Wide: UnicodeString read FWide write FWide;
    property Letter: Char read FLetter write FLetter default #0;
    property Ratio: Double read FRatio write FRatio;
    property Price: Currency read FPrice write FPrice;
    property Visible: Boolean read FVisible write FVisible;
    property Tone: TTone read FTone write FTone default Low;
    property Tones: TTones read FTones write FTones default [];
    property Shade: TShade read FShade write FShade default 0;
    property Any: Variant read FAny write FAny;
    property Font: TFont read FFont write FFont;
    property Columns: TCollection read FColumns write FColumns;
    property Buddy: TComponent read FBuddy write FBuddy;
    property OnClick: TNotifyEvent read FOnClick write FOnClick;
  end;

  TLenient = class
    class procedure Failed(Reader: TReader; const Message: string; var Handled: Boolean);
  end;

constructor TWidget.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  FFont := TFont.Create;
  FFont.FSize := 10;
  FFont.FLines := TStringList.Create;
  FColumns := TCollection.Create(TColumn);
end;

destructor TWidget.Destroy;
begin
  FFont.FLines.Free;
  FFont.Free;
  FColumns.Free;
  inherited Destroy;
end;

procedure TWidget.ReadSecret(Reader: TReader);
begin
  Secret := Reader.ReadInteger;
end;

procedure TWidget.WriteSecret(Writer: TWriter);
begin
  Writer.WriteInteger(Secret);
end;

procedure TWidget.ReadBlob(Stream: TStream);
begin
  SetLength(Blob, Stream.Size);
  Stream.ReadBuffer(Blob[1], Length(Blob));
end;

procedure TWidget.WriteBlob(Stream: TStream);
begin
  Stream.WriteBuffer(Blob[1], Length(Blob));
end;

procedure TWidget.DefineProperties(Filer: TFiler);
begin
  inherited DefineProperties(Filer);
  Filer.DefineProperty('Secret', @ReadSecret, @WriteSecret, Secret <> 0);
  Filer.DefineBinaryProperty('Blob', @ReadBlob, @WriteBlob, Blob <> '');
end;

procedure TWidget.GetChildren(Proc: TGetChildProc; Root: TComponent);
var
  Child: TComponent;
begin
  for Child in Self do
    Proc(Child);
end;

procedure TWidget.Loaded;
begin
  Write('loaded ', Name, csLoading in ComponentState, ' ');
  inherited Loaded;
end;

procedure TWidget.Clicked(Sender: TObject);
begin
  WriteLn('clicked ', Name);
end;

class procedure TLenient.Failed(Reader: TReader; const Message: string; var Handled: Boolean);
begin
  WriteLn('skipped: ', Message);
  Handled := True;
end;

const
  Shades: array[0..0] of TIdentMapEntry = ((Value: 255; Name: 'Crimson'));

function ShadeOf(const Ident: string; var Int: LongInt): Boolean;
begin
  Result := IdentToInt(Ident, Int, Shades);
end;

function NameOfShade(Int: LongInt; var Ident: string): Boolean;
begin
  Result := IntToIdent(Int, Ident, Shades);
end;

function Sample: TWidget;
var
  First, Second: TWidget;
begin
  Result := TWidget.Create(nil);
  Result.Name := 'Form';
  First := TWidget.Create(Result);
  First.Name := 'First';
  Second := TWidget.Create(Result);
  Second.Name := 'Second';
  with Result do
  begin
    Count := -300;
    Big := 5000000000;
    Caption := 'it''s'#10'two lines' + #200;
    Wide := 'w' + WideChar($416);
    Letter := 'x';
    Ratio := -1.25;
    Price := 2.5;
    Visible := True;
    Tone := Middle;
    Tones := [Low, High];
    Shade := 255;
    Any := 'text';
    Font.Size := 12;
    Font.Lines.CommaText := 'a,b';
    TColumn(Columns.Add).Title := 'one';
    Columns.Add;
    Secret := 70000;
    Blob := StringOfChar('z', 40);
    DesignInfo := $00020001;
  end;
  First.Buddy := Second;
  First.OnClick := @Result.Clicked;
  First.Any := 7;
  Second.Buddy := Result;
  Second.Shade := 3;
  Second.Caption := StringOfChar('y', 300);
end;

function TextOf(Component: TComponent; Ancestor: TComponent = nil): string;
var
  Binary: TMemoryStream;
  Text: TStringStream;
  Sum: Cardinal = 0;
begin
  Binary := TMemoryStream.Create;
  Text := TStringStream.Create('');
  Binary.WriteDescendent(Component, Ancestor);
  Binary.Position := 0;
  while Binary.Position < Binary.Size do
    Sum := (Sum * 31 + Binary.ReadByte) mod 1000003;
  WriteLn(Binary.Size, ' bytes, sum ', Sum);
  Binary.Position := 0;
  ObjectBinaryToText(Binary, Text);
  Result := Text.DataString;
  Text.Free;
  Binary.Free;
end;

function FromText(const Source: string; Lenient: Boolean = False): TWidget;
var
  Binary: TMemoryStream;
  Text: TStringStream;
  Reader: TReader;
begin
  Result := TWidget.Create(nil);
  Binary := TMemoryStream.Create;
  Text := TStringStream.Create(Source);
  Reader := TReader.Create(Binary, 16);
  if Lenient then
    Reader.OnError := @TLenient.Failed;
  try
    ObjectTextToBinary(Text, Binary);
    Binary.Position := 0;
    Reader.ReadRootComponent(Result);
    WriteLn;
  except
    on E: Exception do
      WriteLn(E.ClassName, ': ', E.Message.Split([' (at '])[0]);
  end;
  Reader.Free;
  Text.Free;
  Binary.Free;
end;

procedure Tokens(const Source: string);
var
  Text: TStringStream;
  Parser: TParser;
begin
  Text := TStringStream.Create(Source);
  Parser := TParser.Create(Text);
  while Parser.Token <> toEOF do
  begin
    Write(Ord(Parser.Token), ':', Parser.TokenString, '@', Parser.SourceLine, ' ');
    Parser.NextToken;
  end;
  WriteLn;
  Parser.Free;
  Text.Free;
end;

var
  Original, Copied: TWidget;
  Loose: TComponent;
  Text: string;
begin
  RegisterClass(TWidget);
  RegisterIntegerConsts(TypeInfo(TShade), @ShadeOf, @NameOfShade);
  Original := Sample;
  Text := TextOf(Original);
  Write(Text);
  Copied := FromText(Text);
  WriteLn(TextOf(Copied) = Text, TWidget(Copied.Components[0]).Buddy = Copied.Components[1]);
  TWidget(Copied.Components[0]).OnClick(nil);
  Copied.Count := 0;
  Copied.Components[1].Tag := 4;
  Copied.Components[1].ComponentIndex := 0;
  TWidget.Create(Copied).Name := 'Third';
  Write(TextOf(Copied, Original));
  Copied.Free;
  WriteComponentResFile('form.res', Original);
  Loose := ReadComponentResFile('form.res', nil);
  WriteLn(TextOf(Loose) = Text, FindNestedComponent(Loose, 'Second').Name);
  Loose.Free;
  Original.Free;
  FromText('object A: TWidget Nothing = 1 end').Free;
  FromText('object A: TWidget Tone = Loud end').Free;
  FromText('object A: TWidget Count = ''x'' end').Free;
  FromText('object A: TWidget object B: TMissing end end').Free;
  FromText('object A: TWidget Count 1 end').Free;
  FromText('object A: TWidget Caption = ''open'#10'end').Free;
  Copied := FromText('object A: TWidget Gone = <item X = (1 [a]) end> Count = $1F Ratio = 2 OnClick = Lost ' +
    'object B: TMissing X = 1 end object C: TWidget Caption = ''a'' + #66''c'' end end', True);
  WriteLn(Copied.Count, Copied.Ratio:4:1, Copied.ComponentCount, TWidget(Copied.Components[0]).Caption);
  Copied.Free;
  Tokens('name_1.x = -12 $FF'#13#10'1.5e3 2s ''a''#66 <[');
end.
