{ Generic lists, queues, stacks, dictionaries, trees and sets. }
unit Generics.Collections;
{$mode delphi}{$Q-}{$R-}

interface

uses
  SysUtils, Classes, Generics.Defaults;

type
  TDuplicates = Classes.TDuplicates;
  TCollectionNotification = (cnAdded, cnRemoved, cnExtracted);
  TCollectionNotifyEvent<T> = procedure(Sender: TObject; constref Item: T; Action: TCollectionNotification) of object;
  TEmptyRecord = record
  end;

  TPair<TKey, TValue> = record
    Key: TKey;
    Value: TValue;
    class function Create(AKey: TKey; AValue: TValue): TPair<TKey, TValue>; static;
  end;

  TEnumerator<T> = class abstract
  protected
    function DoGetCurrent: T; virtual; abstract;
    function DoMoveNext: Boolean; virtual; abstract;
  public
    function MoveNext: Boolean; inline;
    property Current: T read DoGetCurrent;
  end;

  TEnumerable<T> = class abstract
  public type
    PT = ^T;
  protected
    function DoGetEnumerator: TEnumerator<T>; virtual; abstract;
  public
    function GetEnumerator: TEnumerator<T>; inline;
    function ToArray: TArray<T>; virtual;
  end;

  { Every enumerator of this unit. A loop over a container's own type reads Current without a virtual call. }
  TCursor<T> = class abstract(TEnumerator<T>)
  protected
    FCurrent: ^T;
    function DoGetCurrent: T; override;
    function GetCurrent: T; inline;
  public
    property Current: T read GetCurrent;
  end;

  TPointersEnumerator<T, PT> = class
  private
    FCursor: TCursor<T>;
    function GetCurrent: PT;
  public
    destructor Destroy; override;
    function MoveNext: Boolean;
    property Current: PT read GetCurrent;
  end;

  { `for P in Container.Ptr^` gives the address of each item. }
  TEnumerableWithPointers<T> = class abstract(TEnumerable<T>)
  public type
    PPointersCollection = ^TPointersCollection;
    TPointersCollection = record
    private
      FItems: TEnumerable<T>;
    public
      function GetEnumerator: TPointersEnumerator<T, PT>;
    end;
  private
    FPointers: TPointersCollection;
    function GetPtr: PPointersCollection;
  public
    property Ptr: PPointersCollection read GetPtr;
  end;

{$I generics/listtypes.inc}
{$I generics/maptypes.inc}

var
  EmptyRecord: TEmptyRecord;

implementation

uses
  RtlConsts;

resourcestring
  SArgumentOutOfRange = 'Argument out of range';
  SDuplicateKey = 'Duplicates not allowed in dictionary';
  SDuplicateValue = 'Collection does not allow duplicates';
  SNoSuchKey = 'Dictionary key does not exist';
  SNoSuchItem = 'Item not found';

procedure OutOfRange;
begin
  raise EArgumentOutOfRangeException.Create(SArgumentOutOfRange);
end;

procedure ListError(const Message: string);
begin
  raise EListError.Create(Message);
end;

procedure CheckIndex(Index, Count: SizeInt); inline;
begin
  if SizeUInt(Index) >= SizeUInt(Count) then
    OutOfRange;
end;

{ Moves a value to an empty place, without touching any reference count. }
procedure Relocate<T>(var Source, Dest: T); inline;
begin
  if IsManagedType(T) then
  begin
    Move(Source, Dest, SizeOf(T));
    FillChar(Source, SizeOf(T), 0);
  end
  else
    Dest := Source;
end;

class function TPair<TKey, TValue>.Create(AKey: TKey; AValue: TValue): TPair<TKey, TValue>;
begin
  Result.Key := AKey;
  Result.Value := AValue;
end;

function TEnumerator<T>.MoveNext: Boolean;
begin
  Result := DoMoveNext;
end;

function TEnumerable<T>.GetEnumerator: TEnumerator<T>;
begin
  Result := DoGetEnumerator;
end;

function TEnumerable<T>.ToArray: TArray<T>;
var
  Item: T;
  Count: SizeInt;
begin
  Result := nil;
  Count := 0;
  for Item in Self do
  begin
    if Count = Length(Result) then
      SetLength(Result, 2 * Count + 4);
    Result[Count] := Item;
    Inc(Count);
  end;
  SetLength(Result, Count);
end;

function TCursor<T>.GetCurrent: T;
begin
  Result := FCurrent^;
end;

function TCursor<T>.DoGetCurrent: T;
begin
  Result := FCurrent^;
end;

destructor TPointersEnumerator<T, PT>.Destroy;
begin
  FCursor.Free;
end;

function TPointersEnumerator<T, PT>.MoveNext: Boolean;
begin
  Result := FCursor.MoveNext;
end;

function TPointersEnumerator<T, PT>.GetCurrent: PT;
begin
  Result := Pointer(FCursor.FCurrent);
end;

function TEnumerableWithPointers<T>.TPointersCollection.GetEnumerator: TPointersEnumerator<T, PT>;
begin
  Result := TPointersEnumerator<T, PT>.Create;
  Result.FCursor := FItems.GetEnumerator as TCursor<T>;
end;

function TEnumerableWithPointers<T>.GetPtr: PPointersCollection;
begin
  FPointers.FItems := Self;
  Result := @FPointers;
end;

{$I generics/arrays.inc}
{$I generics/lists.inc}
{$I generics/queues.inc}
{$I generics/dictionaries.inc}
{$I generics/trees.inc}
{$I generics/sets.inc}

end.
