while read -r number && [ "$number" -ne 0 ]; do
    echo "$number"
done
