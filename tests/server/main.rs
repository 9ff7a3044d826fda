//! Tests of the real binary, over HTTP and SMTP on loopback.

#![cfg(test)]

mod bad_input;
mod correspondence;
mod delivery;
mod files;
mod games;
mod harness;
mod links;
mod mail;
mod openapi;
mod pages;
mod replies;
mod running;
