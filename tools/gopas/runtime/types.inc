{$mode objfpc}{$longstrings on}{$goto on}{$inline on}{$pointermath on}{$writeableconst off}
{$rangechecks off}{$overflowchecks off}{$typedaddress off}{$booleval off}

uses BaseUnix, Unix, UnixUtil;

type
  GoString = record
    data: PChar;
    len: Int64;
  end;

  { Only a nil slice has nil data. }
  GoSlice = record
    data: Pointer;
    len, cap: Int64;
  end;

  { A value of any interface type. }
  GoAny = record
    kind: PtrInt;
    data: Pointer;
  end;

  { What a closure has captured follows. }
  GoClosure = record
    code: Pointer;
  end;
  GoFunc = ^GoClosure;

  GoHasher = function(Key: Pointer): QWord;
  GoComparer = function(A, B: Pointer): Boolean;
  GoMap = ^GoTable;
  GoTable = record
    Entries: PByte;
    Count, Capacity, KeySize, ValueOffset, EntrySize: PtrInt;
    HasPointers: Boolean;
    Hash: GoHasher;
    Equal: GoComparer;
  end;

  GoDeferredList = ^GoDeferred;
  GoDeferred = record
    Call: GoFunc;
    Next: GoDeferredList;
  end;

  { The state of a function that defers calls. It is panicking while Cause is not nil. }
  GoFrame = record
    Deferred: GoDeferredList;
    Cause: GoAny;
  end;
