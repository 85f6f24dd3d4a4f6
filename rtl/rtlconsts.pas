{ The messages of Classes and fgl. Programs compare them, so they are Free Pascal's. }
unit RtlConsts;
{$mode objfpc}{$H+}

interface

resourcestring
  SAncestorNotFound = 'Ancestor class for "%s" not found.';
  SAssignError = 'Cannot assign a %s to a %s.';
  SBitsIndexError = 'Bits index out of range.';
  SClassNotFound = 'Class "%s" not found';
  SDuplicateClass = 'A class named "%s" already exists';
  SDuplicateItem = 'Duplicates not allowed in this list ($0%x)';
  SDuplicateName = 'Duplicate name: A component named "%s" already exists';
  SDuplicateString = 'String list does not allow duplicates';
  SEmptyStreamIllegalReader = 'Illegal Nil stream for TReader constructor';
  SEmptyStreamIllegalWriter = 'Illegal Nil stream for TWriter constructor';
  SErrFindNeedsSortedList = 'Cannot use find on unsorted list';
  SErrIndexTooLarge = 'Bit index exceeds array limit: %d';
  SErrInvalidBitIndex = 'Invalid bit index : %d';
  SErrInvalidPropertyType = 'Invalid property type from streamed property: %d';
  SErrNoNameValuePairAt = 'No name=value pair at position %d.';
  SErrOutOfMemory = 'Out of memory';
  SErrPropertyNotFound = 'Unknown property: "%s"';
  SErrUnknownEnumValue = 'Unknown enumeration value: "%s"';
  SFCreateError = 'Unable to create file "%s"';
  SFCreateErrorEx = 'Unable to create file "%s": %s';
  SFOpenError = 'Unable to open file "%s"';
  SFOpenErrorEx = 'Unable to open file "%s": %s';
  SIndexOutOfRange = 'Grid index out of range';
  SInvalidBinary = 'Invalid binary value';
  SInvalidDate = '"%s" is not a valid date' ;
  SInvalidDateTime = '"%s" is not a valid date and time' ;
  SInvalidFileName = '"%s" is not a valid file name.';
  SInvalidImage = 'Invalid stream format';
  SInvalidInteger = '"%s" is not a valid integer value' ;
  SInvalidName = '"%s" is not a valid component name';
  SInvalidNumber = 'Invalid numerical value';
  SInvalidProperty = 'Invalid property value';
  SInvalidPropertyPath = 'Invalid property path';
  SInvalidPropertyType = 'Property type (%s) is not valid';
  SInvalidPropertyValue = 'Invalid value for property';
  SInvalidString = 'Invalid string constant';
  SInvalidTime = '"%s" is not a valid time' ;
  SItemNotFound = 'Item not found ($0%x)';
  SListCapacityError = 'List capacity (%d) exceeded.';
  SListCountError = 'List count (%d) out of bounds.';
  SListIndexError = 'List index (%d) out of bounds';
  SListItemSizeError = 'Incompatible item size in source list';
  SMapKeyError = 'Map key (address $%x) does not exist';
  SMemoryStreamError = 'Out of memory while expanding memory stream';
  SOutOfRange = 'Value must be between %d and %d';
  SParamIsNegative = 'Parameter "%s" cannot be negative.';
  SParamIsNil = 'Parameter %s cannot be nil';
  SPropertyException = 'Error reading %s%s%s: %s';
  SReadError = 'Stream read error';
  SReadOnlyProperty = 'Property is read-only';
  SResNotFound = 'Resource "%s" not found';
  SSeekNotImplemented = '%s.Seek not implemented';
  SSortedListError = 'Operation not allowed on sorted list';
  SStreamInvalidSeek = 'Invalid stream operation %s.Seek';
  SStreamNoReading = 'Reading from %s is not supported';
  SStreamNoWriting = 'Writing to %s is not supported';
  SStreamSetSize = 'Error setting stream size';
  SUnknownProperty = 'Unknown property: "%s"';
  SUnknownPropertyType = 'Unknown property type %d';
  SWriteError = 'Stream write error';

implementation

end.
