//===--- Interpreter.h - Runs a log on abstract values ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PRINTING_INTERPRETER_H
#define LOGTIDY_PRINTING_INTERPRETER_H

#include "printing/Printing.h"

namespace clang::tidy::logtidy {

/// Runs a log, with all that it calls, and sees whether it is closed: it reads
/// only its inputs, constants, the level and the clock, and writes only its own
/// storage and the standard streams. What a closed log prints is a function of
/// its inputs, whatever it computes on the way. Anything that this does not
/// model is a doubt.
class Interpreter {
public:
  explicit Interpreter(PrintAnalysis &Shared)
      : Shared(Shared), U(Shared.U), Now{true, Result.Output, {Value()}} {}

  /// Runs \p Site, a log in \p B.
  void runSite(const Body &B, const LogSite &Site);
  /// Runs \p Call alone, for the sake of how it leaves the streams.
  void runCall(const Expr &Call) { evaluate(&Call); }
  /// Runs \p Function on any arguments. Input N is bit N of a ParameterSet.
  /// Only with \p ToEnd does it go on after a doubt.
  void runFunction(const Body &Function, bool ToEnd = false);
  Printing finish() &&;

  /// Whether \p Callee is one of the C library's functions that write.
  static bool isWriter(const FunctionDecl &Callee);
  /// Whether it is any of those that are known to format, write or stop.
  static bool isKnown(const FunctionDecl &Callee);

private:
  /// What differs from one path to the next.
  struct State {
    bool IsReached = false;
    std::array<Endings, StreamCount> Output = {};
    std::vector<Value> Cells;
    LevelOutcomes Under = 0;
    /// It is behind a test that failed, and behind one that held. Tests of a
    /// level or for null do not count.
    std::array<bool, 2> Tested = {};
    /// The fewest and the most locks that it has taken by a call, and holds.
    std::pair<int, int> Locks = {0, 0};

    void join(const State &Other);
  };

  /// A loop or a `switch`, with the paths that leave it or go round.
  struct Exit {
    bool IsLoop;
    /// How many objects were alive as it began.
    size_t Live;
    State Broken = {};
    State Continued = {};
    /// For a `switch`, how each of its labels is reached.
    State Entry = {};
  };

  struct Object {
    Value Where;
    const CXXRecordDecl *Class;
  };

  struct Frame {
    /// What to call the code in a doubt.
    std::string Name;
    Value This;
    ArrayRef<LogSite> LibraryLogs = {};
    const Body *Within = nullptr;
    unsigned Serial = 0;
    SmallVector<Exit, 2> Exits = {};
    /// The objects that are yet to be destroyed.
    SmallVector<Object, 2> Live = {};
    State Returned = {};
    std::optional<Value> Yield = {};
  };

  /// Where a level is tested, and in which frame: each call may ask for
  /// another.
  using LevelTest = std::pair<const Stmt *, unsigned>;

  /// An argument or an object, with the expression that gave it.
  struct Operand {
    const Expr *E;
    Value Is;
  };
  using Operands = ArrayRef<Operand>;

  // Interpreter.cpp: inputs, statements and doubts.
  void addInput(const Body &B, const LogSite &Site, const Expr *E);
  Value valueOfInput(QualType Type, unsigned Index, Endings Ends) const;
  /// The next log may be under another level.
  void endLog();
  void run(const Stmt *S);
  void runDeclaration(const DeclStmt &Declaration);
  void runBlock(const CompoundStmt &Block);
  void runLoop(const Expr *Condition, const Stmt *LoopBody, const Expr *Step,
               bool TestsFirst);
  void runSwitch(const SwitchStmt &Switch);
  void runJump(const Stmt *S);
  void declare(const VarDecl &Var, std::optional<Value> Initial);
  /// Evaluates \p Condition, and runs each arm that it may take.
  void branch(const Expr *Condition, llvm::function_ref<void(bool)> RunArm);
  /// The result is from the level if \p Condition tests that.
  Value test(const Expr *Condition);
  /// Goes on under one outcome of \p Condition, which gave \p Tested.
  void assume(const Expr *Condition, const Value &Tested, bool Holds);
  void noteLevel(std::optional<Level> Named);
  LevelOutcomes outcomeOf(LevelTest Test, bool Holds);
  /// \p Is, as the result of the path that is being run.
  Value onThisPath(Value Is) const;
  void destroyDownTo(size_t Count);
  /// Doubts code that is not followed exactly. No later value can be trusted.
  void doubt(const Twine &What);
  /// Objects to code that is followed exactly, and does not suit a guard.
  void object(const Twine &What);
  void effect(const Twine &What);
  void markInputs(ParameterSet Inputs, bool LogInput::*Flag);
  ParameterSet
  inputsWhere(llvm::function_ref<bool(const LogInput &)> Holds) const;

  // Evaluation.cpp: expressions and memory.
  Value evaluate(const Expr *E);
  /// \p E is no input, constant, standard stream or library's log.
  Value evaluateNode(const Expr *E);
  Value evaluateMember(const MemberExpr &Member);
  Value evaluateChoice(const ConditionalOperator &Choice);
  void evaluateCaptures(const LambdaExpr &Lambda);
  Value evaluateName(const Expr &Name, const ValueDecl &D);
  Value evaluateCast(const CastExpr &Cast);
  Value evaluateUnary(const UnaryOperator &Unary);
  Value evaluateBinary(const BinaryOperator &Binary);
  Value evaluateList(const InitListExpr &List);
  Value newCell(const Value &Content);
  Value fieldOf(const Value &Whole, const FieldDecl &Field);
  void initialize(const Value &Whole, const FieldDecl &Field, Value Initial);
  bool isPartOfMerged(unsigned Cell) const;
  Value load(const Value &From, QualType Type);
  /// All that can be read from \p Whole: its members, and what it points to.
  Value contentOf(const Value &Whole, unsigned Depth = 0);
  void store(const Value &To, Value New, bool IsEvident);
  /// The characters that \p Text stands for, read up to their end.
  Value textOf(const Value &Text);
  /// Whether \p Is is an input such as `x.sizes()`, of which a library prints
  /// the integers and nothing else. A key holds all of those.
  bool isWholeRange(const Value &Is, QualType Type) const;
  /// \p Printed as a piece of a message.
  Value format(const Operand &Printed, LogArgument::Kind Use);
  /// The same, for a value that follows a format of printf's.
  Value formatPrintfArgument(const Operand &Printed, LogArgument::Kind Use);
  /// Notes that the C strings among \p Inputs are read on this path.
  void readOnThisPath(ParameterSet Inputs);
  /// Writes \p Text to a stream or a buffer.
  void append(const Value &To, const Value &Text);

  // Calls.cpp: the project's functions, and logging libraries.
  Value evaluateCall(const CallExpr &Call);
  Value evaluateConstruction(const CXXConstructExpr &Construct);
  SmallVector<Operand, 8> evaluateAll(ArrayRef<const Expr *> Arguments);
  Value call(const FunctionDecl &Callee, const Value &This, Operands Arguments,
             bool MayPrint);
  Value enter(const Body &Definition, const Value &This, Operands Arguments);
  Value callUnseen(const FunctionDecl &Callee, const Value &This,
                   Operands Arguments, bool MayPrint);
  void destroy(const Object &Dying);
  /// Runs the library's log that begins with \p S, if one does.
  bool runLibraryLog(const Stmt *S);
  /// What tells the logger that a library's log is \p Given from any other.
  Value identityOf(const Operand &Given);
  /// What the project's own `<<` makes of \p Piece, an enumerator or a pointer.
  Value printedByProject(const Operand &Piece);

  // StandardLibrary.cpp.
  Value callC(const FunctionDecl &Callee, Operands Arguments);
  Value callUnknown(const FunctionDecl &Callee);
  Value callCXX(const FunctionDecl &Callee, Operands All);
  /// \p Callee only computes with strings, containers and other plain values.
  Value callOnValues(const FunctionDecl &Callee, Operands All);
  /// What `<<`, `+=` and `append` do.
  void insert(const Value &To, const Operand &Piece);
  /// Makes \p Time depend on the arguments that are read, and stores it to the
  /// others.
  Value computeTime(Value Time, Operands Arguments);
  Value constructStandard(const CXXConstructExpr &Construct,
                          Operands Arguments);
  /// Takes or releases a lock, if that is what \p Name does.
  bool changeLock(StringRef Name);
  /// Doubts \p Printed if it is an enumerator that fmt prints with the
  /// project's code.
  void doubtFormatter(const Expr *Printed);
  Value formatAll(Operands FormatAndValues, FormatStyle Style);
  /// What is computed from \p Arguments, of which none is changed.
  Value computeFrom(Operands Arguments);

  static constexpr const char *LevelChangesLine =
      "may print another text at another level";

  Frame &frame() { return Frames.back(); }

  PrintAnalysis &Shared;
  const LogUnit &U;
  Printing Result;
  State Now;
  std::deque<Frame> Frames = {Frame{"the log", Value::outside(nullptr)}};
  llvm::DenseMap<const Expr *, Value> Written;
  /// No function is entered twice at a time, so one map serves all frames.
  llvm::DenseMap<const ValueDecl *, Value> Variables;
  std::map<unsigned, llvm::SmallMapVector<const FieldDecl *, unsigned, 2>>
      Fields;
  /// The object that each of those members is part of.
  llvm::DenseMap<unsigned, unsigned> Owners;
  /// The objects that stand for their copies too, or for every element of an
  /// array. A store to a member of one leaves the old value in the others.
  llvm::DenseSet<unsigned> Merged;
  /// The cells that stand for the variables which the user passes.
  llvm::DenseSet<unsigned> Borrowed;
  llvm::SmallPtrSet<const VarDecl *, 2> InitializedStatics;
  /// The inputs that a `va_list` may hold.
  ParameterSet VariadicTexts = 0;
  SmallVector<LevelTest, 2> LevelTests;
  /// What its first output is under. All the rest must be under the same.
  std::optional<LevelOutcomes> PrintsUnder;
  /// What it may stop under.
  LevelOutcomes StopsUnder = 0;
  /// The doubt about the first changing state that it reads. It stands unless a
  /// later one says what became of that value.
  std::string StateRead;
  /// The condition right around the message, and whether it is being evaluated.
  const Expr *FrontTest = nullptr;
  bool IsInFrontTest = false;
  unsigned Outputs = 0;
  unsigned FrameCount = 0;
  unsigned CellCount = 1;
  unsigned Budget = 20'000;
  /// It is run for its Conduct, and so may change what its parameters lead to.
  bool IsSummary = false;
  bool StopsAtDoubt = false;
};

/// The expressions that \p Site, in \p B, hands to its macro or function.
SmallVector<const Expr *, 8> operandsOf(const LogUnit &U, const Body &B,
                                        const LogSite &Site);

/// Whether \p Type is a `FILE` or an output stream, or leads to one.
bool isStream(QualType Type);

/// Whether \p D is a `va_list`.
bool isArgumentList(const ValueDecl &D);

/// How \p E ends as a text, as far as its literals tell.
Endings endingOf(const Expr *E);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PRINTING_INTERPRETER_H
