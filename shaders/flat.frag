uniform sampler2D picture;
varying vec2 v_uv;

#ifdef TINTED
varying vec4 v_tint;  // premultiplied, so with an alpha of 0 a sprite only adds light
#endif

void main() {
#ifdef TINTED
    gl_FragColor = v_tint * texture2D(picture, v_uv).r;
#else
    gl_FragColor = texture2D(picture, v_uv);
#endif
}
