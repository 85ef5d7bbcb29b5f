// The hardest target of JUGS jugs, by a breadth-first search of every set of different capacities. States are cells of
// one flat array, which is stamped and never cleared. Sets with a common factor are skipped, as copies of smaller ones.
//
// Usage: hardest (open | closed) (3 | 4 | 5) MAX_CAPACITY
// Prints the most moves that any target needs.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <string>
#include <vector>

template <int JUGS> struct Hunt {
  struct State {
    int held[JUGS], moves;
  };
  const bool open;
  std::vector<int> stateStamp, amountStamp;
  std::vector<State> queue;
  int capacity[JUGS], stamp = 0, hardest = 0;

  // In closed jugs the first holds what the others leave, and needs no place in a state's number.
  Hunt(bool open, int most) : open(open), stateStamp(std::pow(most + 1, JUGS - !open)), amountStamp(most + 1) {
    extend(0, most, 0);
  }

  void extend(int jug, int top, int divisor) {
    if (jug == JUGS) return divisor == 1 ? search() : void();
    for (capacity[jug] = 1; capacity[jug] <= top; capacity[jug]++)
      extend(jug + 1, capacity[jug] - 1, std::gcd(divisor, capacity[jug]));
  }

  void visit(const State& state) {
    size_t number = open ? state.held[0] : 0;
    for (int jug = 1; jug < JUGS; jug++) number = number * (capacity[jug] + 1) + state.held[jug];
    if (stateStamp[number] == stamp) return;
    stateStamp[number] = stamp;
    queue.push_back(state);
    for (int amount : state.held)
      if (amountStamp[amount] != stamp) amountStamp[amount] = stamp, hardest = std::max(hardest, state.moves);
  }

  void search() {
    stamp++;
    queue.clear();
    visit({{open ? 0 : capacity[0]}, 0});
    for (size_t head = 0; head < queue.size(); head++) {
      State here = queue[head];
      here.moves++;
      for (int i = 0; i < JUGS; i++) {
        State next = here;
        if (open) {
          next.held[i] = capacity[i], visit(next);
          next.held[i] = 0, visit(next);
        }
        for (int j = 0; j < JUGS; j++) {
          const int volume = std::min(here.held[i], capacity[j] - here.held[j]);
          if (i == j || volume == 0) continue;
          next = here, next.held[i] -= volume, next.held[j] += volume, visit(next);
        }
      }
    }
  }
};

int main(int argc, char** argv) {
  if (argc < 4) return std::fputs("usage: hardest (open | closed) (3 | 4 | 5) MAX_CAPACITY\n", stderr), 2;
  const bool open = std::string(argv[1]) == "open";
  const int jugs = std::atoi(argv[2]), most = std::atoi(argv[3]);
  std::printf("%d\n", jugs == 3   ? Hunt<3>(open, most).hardest
                      : jugs == 4 ? Hunt<4>(open, most).hardest
                                  : Hunt<5>(open, most).hardest);
}
