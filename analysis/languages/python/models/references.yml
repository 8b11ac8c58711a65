# What is defined or used with no sign of it in the source.

built-in-names:
  - ["__*", _, ArithmeticError, AssertionError, AttributeError, BaseException, BaseExceptionGroup]
  - [BlockingIOError, BrokenPipeError, BufferError, BytesWarning, ChildProcessError]
  - [ConnectionAbortedError, ConnectionError, ConnectionRefusedError, ConnectionResetError]
  - [DeprecationWarning, EOFError, Ellipsis, EncodingWarning, EnvironmentError, Exception]
  - [ExceptionGroup, "False", FileExistsError, FileNotFoundError, FloatingPointError]
  - [FutureWarning, GeneratorExit, IOError, ImportError, ImportWarning, IndentationError]
  - [IndexError, InterruptedError, IsADirectoryError, KeyError, KeyboardInterrupt, LookupError]
  - [MemoryError, ModuleNotFoundError, NameError, None, NotADirectoryError, NotImplemented]
  - [NotImplementedError, OSError, OverflowError, PendingDeprecationWarning, PermissionError]
  - [ProcessLookupError, PythonFinalizationError, RecursionError, ReferenceError, ResourceWarning]
  - [RuntimeError, RuntimeWarning, StopAsyncIteration, StopIteration, SyntaxError, SyntaxWarning]
  - [SystemError, SystemExit, TabError, TimeoutError, "True", TypeError, UnboundLocalError]
  - [UnicodeDecodeError, UnicodeEncodeError, UnicodeError, UnicodeTranslateError, UnicodeWarning]
  - [UserWarning, ValueError, Warning, WindowsError, ZeroDivisionError, abs, aiter, all, anext]
  - [any, ascii, basestring, bin, bool, breakpoint, bytearray, bytes, callable, chr, classmethod]
  - [compile, complex, copyright, credits, delattr, dict, dir, display, divmod, enumerate, eval]
  - [exec, exit, filter, float, format, frozenset, get_ipython, getattr, globals, hasattr, hash]
  - [help, hex, id, input, int, isinstance, issubclass, iter, len, license, list, locals, long]
  - [map, max, memoryview, min, next, object, oct, open, ord, pow, print, property, quit, range]
  - [raw_input, repr, reveal_type, reversed, round, set, setattr, slice, sorted, staticmethod]
  - [str, sum, super, tuple, type, unichr, unicode, vars, xrange, zip]
  # Databricks and Snakemake give these to the scripts that they run.
  - [dbutils, displayHTML, spark, snakemake]

# The settings of Sphinx, Jupyter and IPython, and the scripts of PlatformIO and SCons.
hosted-files:
  - ["**/conf.py", "**/{jupyter,ipython}*_config.py", "**/{extra_script,SCons}*.py"]

global-makers: [builtins, __builtins__]

built-in-members:
  - ["__*", "_[A-Z]*__*", mro, register]

reflection:
  - [getattr, setattr, __getattr__, __getattribute__, __dict__, globals, locals, vars, exec]
  - [getmembers, metaclass]

missing-name-errors:
  - [NameError, AttributeError, ImportError, ModuleNotFoundError]

mixin-signs: ["*Mix{in,In}*"]

conventional-names:
  - ["__*", main, app, application, handler, lambda_handler, setup, upgrade, downgrade, revision]
  - [down_revision, branch_labels, depends_on, urlpatterns, app_name, logger, log, Meta, Config]
  - [Command, Migration, model_config, model_post_init, "pytest*", "test*"]
  - ["{on,do,visit,action,watch}_*", read, write, close, flush, _missing_, "_repr_*"]

entry-files:
  - [
      "**/{__main__,setup,manage,wsgi,asgi,conf,noxfile,fabfile,tasks,admin,apps,models,urls,signals,sitecustomize,locustfile}.py",
    ]
  - ["**settings**", "**.conf.py"]
  - ["**/{management,templatetags,alembic,versions,dags,pages,plugins}/**"]

plain-decorators:
  - [staticmethod, classmethod, property, cached_property, dataclass, cache, lru_cache]
  - [contextmanager, asynccontextmanager, final]

plain-bases:
  - [Exception, "*Error", Enum, IntEnum, StrEnum, str, int, BaseModel, TypedDict, NamedTuple]

empty-bases:
  - [object, ABC, Generic]

plain-calls: [re.compile, frozenset, set, dict, tuple, datetime.timedelta]
