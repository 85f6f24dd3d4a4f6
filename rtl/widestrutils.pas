{ Replacing in wide strings, and recognizing UTF-8. }
unit WideStrUtils;
{$mode objfpc}{$H+}

interface

uses
  SysUtils, Classes;

type
  TEncodeType = (etUSASCII, etUTF8, etANSI);

const
  sUTF8BOMString: array[1..3] of Char = #$EF#$BB#$BF;

function WideStringReplace(const S, Old, New: WideString; Flags: TReplaceFlags): WideString;
function WideReplaceStr(const S, Old, New: WideString): WideString;
function WideReplaceText(const S, Old, New: WideString): WideString;
function UnicodeStringReplace(const S, Old, New: UnicodeString; Flags: TReplaceFlags): UnicodeString;
function UnicodeReplaceStr(const S, Old, New: UnicodeString): UnicodeString;
function UnicodeReplaceText(const S, Old, New: UnicodeString): UnicodeString;
function HasUTF8BOM(const S: RawByteString): Boolean;
function HasUTF8BOM(Stream: TStream): Boolean;
function DetectUTF8Encoding(const S: RawByteString): TEncodeType;
function HasExtendCharacter(const S: RawByteString): Boolean;
function IsUTF8String(const S: RawByteString): Boolean;

implementation

function WideStringReplace(const S, Old, New: WideString; Flags: TReplaceFlags): WideString;
begin
  Result := SysUtils.UnicodeStringReplace(S, Old, New, Flags);
end;

function WideReplaceStr(const S, Old, New: WideString): WideString;
begin
  Result := WideStringReplace(S, Old, New, [rfReplaceAll]);
end;

function WideReplaceText(const S, Old, New: WideString): WideString;
begin
  Result := WideStringReplace(S, Old, New, [rfReplaceAll, rfIgnoreCase]);
end;

function UnicodeStringReplace(const S, Old, New: UnicodeString; Flags: TReplaceFlags): UnicodeString;
begin
  Result := SysUtils.UnicodeStringReplace(S, Old, New, Flags);
end;

function UnicodeReplaceStr(const S, Old, New: UnicodeString): UnicodeString;
begin
  Result := UnicodeStringReplace(S, Old, New, [rfReplaceAll]);
end;

function UnicodeReplaceText(const S, Old, New: UnicodeString): UnicodeString;
begin
  Result := UnicodeStringReplace(S, Old, New, [rfReplaceAll, rfIgnoreCase]);
end;

function HasUTF8BOM(const S: RawByteString): Boolean;
begin
  Result := (Length(S) >= 3) and CompareMem(Pointer(S), @sUTF8BOMString, 3);
end;

function HasUTF8BOM(Stream: TStream): Boolean;
var
  Here: Int64;
  Head: string = '';
begin
  Here := Stream.Position;
  Stream.Position := 0;
  SetLength(Head, 3);
  SetLength(Head, Stream.Read(Head[1], 3));
  Stream.Position := Here;
  Result := HasUTF8BOM(Head);
end;

function DetectUTF8Encoding(const S: RawByteString): TEncodeType;
var
  At: SizeInt = 0;
  Size: SizeInt;
begin
  Result := etUSASCII;
  while At < Length(S) do
  begin
    Size := Utf8CodePointLen(PChar(S) + At, Length(S) - At, False);
    if Size <= 0 then
      Exit(etANSI);
    if Size > 1 then
      Result := etUTF8;
    Inc(At, Size);
  end;
end;

function HasExtendCharacter(const S: RawByteString): Boolean;
begin
  Result := DetectUTF8Encoding(S) <> etUSASCII;
end;

function IsUTF8String(const S: RawByteString): Boolean;
begin
  Result := DetectUTF8Encoding(S) = etUTF8;
end;

end.
