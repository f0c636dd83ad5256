open(my $output, ">", "MIND.OUT");
print $output "5 0 C";
