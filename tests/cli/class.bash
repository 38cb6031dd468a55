# What the tests of tromino-mark share: right programs, and ways to hand them in.

# shellcheck source=tests/cli/helpers.bash
source "$BATS_TEST_DIRNAME/helpers.bash"

write_tests() {
    printf '%s\n' '1 2 1' '2 1 3' '3 8 2' >tests
}

# hand_in FILE, with its text on standard input
hand_in() {
    mkdir -p "$(dirname -- "$1")"
    cat >"$1"
}

# zip_up ZIP FOLDER, which is then removed
zip_up() {
    python3 -c 'import shutil, sys; shutil.make_archive("made", "zip", sys.argv[1])' "$2"
    rm -r "$2"
    mv made.zip "$1"
}

# scores PROGRAM POINTS, of the three, in the marks that are in `out`
scores() {
    has "$out" $'\n'"$1,$2,3,"
}

# Its row has no points, and a reason with the cause. is_not_marked PROGRAM CAUSE
is_not_marked() {
    grep -E "^$1,,[0-9]+,\"?not marked: " <<<"$out" | grep -qF -- "$2" ||
        fail "expected no mark for $1, with: $2" "got: $out"
}

# Each solver finds a cell's tile by going down through the quadrants that hold the cell.

python_solver() {
    cat <<'END'
def label(side, hole, cell, number=1):
    if cell == hole:
        return 0
    half = side // 2
    center = tuple(half - (each < half) for each in cell)
    with_hole = [each < half for each in hole] == [each < half for each in cell]
    if cell == center and not with_hole:
        return number
    hole = hole if with_hole else center
    quadrant = 2 * (cell[0] >= half) + (cell[1] >= half)
    return label(half, (hole[0] % half, hole[1] % half), (cell[0] % half, cell[1] % half),
                 4 * number - 2 + quadrant)

def show(side, row, col):
    for y in range(side):
        print(*(label(side, (row, col), (y, x)) for x in range(side)))
END
}

python_driver='k, row, col = map(int, input().split()); show(2 ** k, row - 1, col - 1)'

# python_program [DRIVER]
python_program() {
    python_solver
    echo "${1:-$python_driver}"
}

# This is C, C++ and, inside a class, Java.
c_solver() {
    cat <<'END'
int label(int side, int row, int col, int y, int x, int number) {
    if (y == row && x == col) return 0;
    int half = side / 2, cy = y < half ? half - 1 : half, cx = x < half ? half - 1 : half;
    if ((row < half) != (y < half) || (col < half) != (x < half)) {
        if (y == cy && x == cx) return number;
        row = cy;
        col = cx;
    }
    return label(half, row % half, col % half, y % half, x % half,
                 4 * number - 2 + y / half * 2 + x / half);
}
END
}

c_driver() {
    cat <<'END'
#include <stdio.h>
int label(int side, int row, int col, int y, int x, int number);
int main(void) {
    int k, row, col;
    scanf("%d %d %d", &k, &row, &col);
    for (int y = 0; y < 1 << k; y++, puts(""))
        for (int x = 0; x < 1 << k; x++) printf(" %d", label(1 << k, row - 1, col - 1, y, x, 1));
    return 0;
}
END
}

c_program() {
    c_driver && c_solver
}

java_solver() {
    echo "public class Solver { static $(c_solver) }"
}

# java_driver CLASS
java_driver() {
    cat <<END
public class $1 { public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int side = 1 << in.nextInt(), row = in.nextInt() - 1, col = in.nextInt() - 1;
    for (int y = 0; y < side; y++, System.out.println())
        for (int x = 0; x < side; x++) System.out.print(" " + Solver.label(side, row, col, y, x, 1));
} }
END
}

javascript_solver() {
    c_solver | sed 's/^int label/function label/; s/int half/let half/; s/int //g
        s,y / half \* 2 + x / half,(y >= half) * 2 + (x >= half),'
}

# It needs `fs` and `label`.
javascript_driver() {
    cat <<'END'
const [k, row, col] = fs.readFileSync('/dev/stdin', 'utf8').trim().split(' ').map(Number);
const all = [...Array(2 ** k).keys()];
for (const y of all) console.log(all.map(x => label(2 ** k, row - 1, col - 1, y, x, 1)).join(' '));
END
}

# go_solver PACKAGE
go_solver() {
    cat <<END
package $1
func Label(side, row, col, y, x, number int) int {
    if y == row && x == col { return 0 }
    half := side / 2
    cy, cx := half - 1 + y / half, half - 1 + x / half
    if row / half != y / half || col / half != x / half {
        if y == cy && x == cx { return number }
        row, col = cy, cx
    }
    return Label(half, row % half, col % half, y % half, x % half, 4 * number - 2 + y / half * 2 + x / half)
}
END
}

# go_driver [IMPORT], whose package then holds Label
go_driver() {
    cat <<END
package main
import ("fmt"; ${1:+. \"$1\"})
func main() {
    var k, row, col int
    fmt.Scan(&k, &row, &col)
    for y := 0; y < 1 << k; y++ {
        for x := 0; x < 1 << k; x++ { fmt.Print(" ", Label(1 << k, row - 1, col - 1, y, x, 1)) }
        fmt.Println()
    }
}
END
}
