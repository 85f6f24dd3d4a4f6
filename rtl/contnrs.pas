{ Lists of objects, stacks, queues and hash tables. }
unit Contnrs;
{$mode objfpc}{$H+}{$Q-}{$R-}

interface

uses
  SysUtils, Classes;

{$I contnrs/listtypes.inc}
{$I contnrs/hashtypes.inc}

implementation

uses
  RtlConsts;

{$I contnrs/lists.inc}
{$I contnrs/hashlists.inc}
{$I contnrs/hashtables.inc}
{$I contnrs/buckets.inc}

end.
