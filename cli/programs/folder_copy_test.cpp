#include "cli/programs/program_test.hpp"
#include "cli/programs/read_only_view.hpp"

namespace gridcheck::cli {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using PrivateFolders = ProgramTest;

TEST_F(PrivateFolders, ServesAScriptThatResolvesItsOwnPathAndLeavesTheRealFilesAlone) {
  write("inputs/12.txt", "precious");
  write("src/log.txt", "precious");
  write("src/lib/last.sh", "tail -n 1 \"$1\"");
  write("src/day.sh", R"sh(home=$(dirname "$(realpath "$0")")
                           sh "$home/lib/last.sh" "$home/../inputs/12.txt"; echo spoilt | tee log.txt > new.txt)sh");
  EXPECT_THAT(run("cd src; " + check_one_cell + "--input-file ../inputs/12.txt -- sh day.sh"), Passes());
  EXPECT_THAT(run("cd src; " + check_one_cell + "--input-file ../inputs/12.txt -- sh $PWD/day.sh"), Passes());
  EXPECT_THAT(run(check_one_cell + "--input-file inputs/12.txt -- sh src/day.sh"), Passes());
  EXPECT_EQ(run("cat inputs/12.txt src/log.txt; find . -name new.txt").out, "preciousprecious");
}

TEST_F(PrivateFolders, NeverWritesThroughALink) {
  write("vault/12.txt", "precious");
  EXPECT_THAT(run("ln -s vault in; " + check_one_cell + "--input-file in/12.txt -- tail -n 1 in/12.txt"), Passes());
  EXPECT_THAT(run("ln -s vault/12.txt a; " + check_one_cell + "--input-file a -- tail -n 1 a"), Passes());
  EXPECT_EQ(read("vault/12.txt"), "precious");
}

TEST_F(PrivateFolders, TakeWritesAboveThemThroughLinksAndAmongThousandsOfFiles) {
  const std::vector<std::string> files{"a/results.txt",   "a/other/out",  "vault/file",
                                       "vault/folder/in", "a/b/.cache/x", "a/b/zzz"};
  for (const std::string& file : files) write(file, "precious");
  write("a/b/p.sh",
        "for f in ../results.txt ../other/out file folder/in dangling .cache/x zzz; do echo spoilt >> $f || exit; "
        "done; tail -n 1 in");
  EXPECT_THAT(run("ln -s $PWD/vault/{file,folder,dangling} a/b; cd a/b; touch $(seq 2100)\n" + check_one_cell +
                  "--input-file in -- sh p.sh"),
              Passes());
  for (const std::string& file : files) EXPECT_EQ(read(file), "precious") << file;
  EXPECT_FALSE(std::filesystem::exists(folder() / "vault/dangling"));
}

TEST_F(PrivateFolders, KeepWhatIsNotCopiedFromTheProgramOrSayFirstThatTheyCannot) {
  write("node_modules/log", "precious");
  const Ran ran = run(check_one_cell + "--input-file in -- sh -c 'echo spoilt > node_modules/log && tail -n 1 in'");
  if (ReadOnlyView::is_possible()) {
    EXPECT_THAT(ran, IsRefusedWith("the real one is kept from it"));
    EXPECT_EQ(read("node_modules/log"), "precious");
    EXPECT_THAT(run("ln -s $PWD node_modules/mine; " + check_one_cell + "--input-file in -- tail -n 1 in").err,
                HasSubstr("through the link node_modules/mine"));
  } else {
    EXPECT_THAT(ran.err, StartsWith("note: --input-file: this system allows no private mounts"));
  }
}

}  // namespace
}  // namespace gridcheck::cli
