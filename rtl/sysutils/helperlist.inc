{ The types that share a helper. This is read twice: for the declarations, and for the bodies. }

{$define THelper := TByteHelper}{$define TSubject := Byte}{$I sysutils/integerhelper.inc}
{$define THelper := TShortIntHelper}{$define TSubject := ShortInt}{$I sysutils/integerhelper.inc}
{$define THelper := TSmallIntHelper}{$define TSubject := SmallInt}{$I sysutils/integerhelper.inc}
{$define THelper := TWordHelper}{$define TSubject := Word}{$I sysutils/integerhelper.inc}
{$define THelper := TCardinalHelper}{$define TSubject := Cardinal}{$I sysutils/integerhelper.inc}
{$define THelper := TIntegerHelper}{$define TSubject := Integer}{$I sysutils/integerhelper.inc}
{$define THelper := TInt64Helper}{$define TSubject := Int64}{$I sysutils/integerhelper.inc}
{$define THelper := TQWordHelper}{$define TSubject := QWord}{$I sysutils/integerhelper.inc}
{$define THelper := TNativeIntHelper}{$define TSubject := NativeInt}{$I sysutils/integerhelper.inc}
{$define THelper := TNativeUIntHelper}{$define TSubject := NativeUInt}{$I sysutils/integerhelper.inc}

{$define THelper := TBooleanHelper}{$define TSubject := Boolean}{$I sysutils/booleanhelper.inc}
{$define THelper := TByteBoolHelper}{$define TSubject := ByteBool}{$I sysutils/booleanhelper.inc}
{$define THelper := TWordBoolHelper}{$define TSubject := WordBool}{$I sysutils/booleanhelper.inc}
{$define THelper := TLongBoolHelper}{$define TSubject := LongBool}{$I sysutils/booleanhelper.inc}

{$define TBits := TSingleRec}{$define NARROW}
{$define THelper := TSingleHelper}{$define TSubject := Single}{$I sysutils/floathelper.inc}
{$define TBits := TDoubleRec}{$undef NARROW}
{$define THelper := TDoubleHelper}{$define TSubject := Double}{$I sysutils/floathelper.inc}
