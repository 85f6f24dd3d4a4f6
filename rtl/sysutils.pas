{ Exceptions, conversions, strings, dates and files: the routines that nearly every program uses. }
unit SysUtils;
{$mode objfpc}{$H+}{$Q-}{$R-}
{$modeswitch advancedrecords}{$modeswitch typehelpers}
{$macro on}

interface

{$I sysutils/types.inc}
{$I sysutils/exceptiontypes.inc}
{$I sysutils/encodingtypes.inc}
{$I sysutils/locktypes.inc}
{$I sysutils/routines.inc}
{$I sysutils/fileroutines.inc}
{$I sysutils/helpertypes.inc}

{ What exists for both kinds of string is written once, in terms of the macros that ansi.inc and unicode.inc set. }
{$I sysutils/ansi.inc}
{$I sysutils/bothkinds.inc}
{$I sysutils/unicode.inc}
{$I sysutils/bothkinds.inc}

type
  TStringBuilder = TAnsiStringBuilder;

implementation

uses
  SysConst, BaseUnix, Strings;

{$I sysutils/exceptions.inc}
{$I sysutils/objects.inc}
{$I sysutils/locks.inc}
{$I sysutils/ansistrings.inc}
{$I sysutils/unicodestrings.inc}
{$I sysutils/pchars.inc}
{$I sysutils/integers.inc}
{$I sysutils/floats.inc}
{$I sysutils/formatfloat.inc}
{$I sysutils/format.inc}
{$I sysutils/dates.inc}
{$I sysutils/dateformat.inc}
{$I sysutils/dateparse.inc}
{$I sysutils/codepagenames.inc}
{$I sysutils/encoding.inc}
{$I system/kernel.inc}
{$I sysutils/os.inc}
{$I unix/disks.inc}
{$I sysutils/timezone.inc}
{$I sysutils/files.inc}
{$I sysutils/unicodefiles.inc}
{$I sysutils/stringhelper.inc}
{$I sysutils/helpers.inc}

{$I sysutils/ansi.inc}
{$I sysutils/text.inc}
{$I sysutils/filenames.inc}
{$I sysutils/builder.inc}
{$I sysutils/unicode.inc}
{$I sysutils/text.inc}
{$I sysutils/filenames.inc}
{$I sysutils/builder.inc}

initialization
  ErrorProc := @RaiseRunError;
  ExceptProc := @ReportUnhandled;
  AssertErrorProc := @RaiseAssertion;
  AbstractErrorProc := @RaiseAbstract;
finalization
  if Assigned(ReleaseEncodings) then
    ReleaseEncodings;
end.
