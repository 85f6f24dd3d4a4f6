const
  Included = 'included';
{$include 'deeper.inc'}
