# Predicts that the latest step comes again. Change `predict`.
# Predice que el último paso se repite. Cambia `predict`.
use strict;
use warnings;

sub predict {
    my ($number, $previous) = @_;
    return (2 * $number - $previous + 999) % 1000 + 1;
}

STDOUT->autoflush(1);
my $previous = 0;
while (my $number = <STDIN>) {
    last if $number == 0;
    print predict($number, $previous), "\n";
    $previous = $number;
}
