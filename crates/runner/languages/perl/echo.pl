use strict;
use warnings;

while (my $line = <STDIN>) {
    my $number = int($line);
    last if $number == 0;
    print "$number\n";
}
