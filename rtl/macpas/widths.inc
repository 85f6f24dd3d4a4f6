{ The operations on bits, once for each type of integer. }

{$define TBits := LongInt}{$I macpas/bits.inc}
{$define TBits := LongWord}{$I macpas/bits.inc}
{$define TBits := Int64}{$I macpas/bits.inc}
{$define TBits := QWord}{$I macpas/bits.inc}
