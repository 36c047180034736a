"""The shell round rooms on an exported site. It runs in a Web Worker, under Pyodide."""
