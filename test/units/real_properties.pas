{ Currency and Comp keep all their digits as properties and in streams, and SetPropValue keeps to a type's range.
  The stored bytes are fpc's for the two amounts. }
{ test: differs fpc passes these amounts through a Double }
{$mode objfpc}{$H+}
uses
  SysUtils, Classes, TypInfo, Rtti, Variants;

type
  TLetter = 'a'..'z';
  TLarge = 5000000000..6000000000;

  TAccount = class(TComponent)
  private
    FBalance: Currency;
    FTotal: Comp;
    FLetter: TLetter;
    FLarge: TLarge;
    FNumber: Cardinal;
  published
    property Balance: Currency read FBalance write FBalance;
    property Total: Comp read FTotal write FTotal;
    property Letter: TLetter read FLetter write FLetter stored False;
    property Large: TLarge read FLarge write FLarge stored False;
    property Number: Cardinal read FNumber write FNumber stored False;
  end;

var
  Account, Copied: TAccount;

procedure Show;
begin
  WriteLn(PInt64(@Copied.FBalance)^, ' ', PInt64(@Copied.FTotal)^);
  Copied.Free;
  Copied := TAccount.Create(nil);
end;

procedure Put(const Name: string; const Value: Variant);
begin
  try
    SetPropValue(Account, Name, Value);
    Write(GetOrdProp(Account, Name), ' ');
  except
    on ERangeError do Write('refused ');
  end;
end;

var
  Binary, Text: TStringStream;
  Context: TRttiContext;
  Name: string;
begin
  Account := TAccount.Create(nil);
  Copied := TAccount.Create(nil);
  PInt64(@Account.FBalance)^ := 8765432109876543211;
  PInt64(@Account.FTotal)^ := -1234567890123456789;
  for Name in TStringArray.Create('Balance', 'Total') do
    SetPropValue(Copied, Name, GetPropValue(Account, Name));
  Show;
  Context := TRttiContext.Create;
  for Name in TStringArray.Create('Balance', 'Total') do
    with Context.GetType(TAccount).GetProperty(Name) do
      SetValue(Copied, GetValue(Account));
  Context.Free;
  Show;
  Binary := TStringStream.Create('');
  Text := TStringStream.Create('');
  Binary.WriteComponent(Account);
  Binary.Position := 0;
  ObjectBinaryToText(Binary, Text);
  Binary.Size := 0;
  Text.Position := 0;
  ObjectTextToBinary(Text, Binary);
  Binary.Position := 0;
  Binary.ReadComponent(Copied);
  Show;
  Binary.Free;
  Binary := TStringStream.Create('TPF0'#8'TAccount'#0#7'Balance'#5#$8D#$94#$21#$28#$AE#$87#$4D#$C7#$30#$40 +
    #5'Total'#5#$A8#$08#$4C#$EF#$A3#$87#$10#$89#$3B#$C0#0#0);
  Binary.ReadComponent(Copied);
  Show;
  Put('Letter', Ord('A'));
  Put('Letter', Ord('z'));
  Put('Large', 7);
  Put('Large', 5500000000);
  Put('Number', -1);
  Put('Number', 4000000000);
  WriteLn;
  Binary.Free;
  Text.Free;
  Account.Free;
  Copied.Free;
end.
