"""The functions that front ends call, a module for each job.

Each imports the parts that do its work only when it is called, so that starting up is quick.
"""
