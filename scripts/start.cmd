@echo off
rem Sets everything up and serves, on Windows. Takes the options of "dendrita serve".
setlocal
set PYTHONUTF8=1
set "check=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
%python% -c "%check%" 2>nul || set "python=python"
%python% -c "%check%" 2>nul || goto missing
%python% "%~dp0environment.py" || goto failed
"%~dp0..\.venv\Scripts\python.exe" -P -m app serve %* || goto failed
exit /b 0

:missing
echo Dendrita needs Python 3.11 or later: https://www.python.org/downloads/
:failed
pause
exit /b 1
